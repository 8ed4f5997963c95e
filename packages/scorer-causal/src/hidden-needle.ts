import {
  answerStart,
  type EffectTap,
  type HeadMatrix,
  MOST_GRADIENT_POSITIONS,
  meanOverSteps,
  type Reading,
  range,
  type ScoringContext,
  type Trial,
} from '@locos/core';
import { largest } from '@locos/core/internal';

/** The experiment that `knockout` and `gradient` share: the needle is hidden from `from` on, and `token` is predicted at `position`. */
export interface HiddenNeedle {
  from: number;
  position: number;
  token: number;
}

const needleEnd = ({ spans }: Trial): number => largest(spans.evidence.map(([, end]) => end));

/** Where the first question after the needle starts. */
export const questionStart = (trial: Trial): number | undefined =>
  trial.spans.question?.find(([start]) => start >= needleEnd(trial))?.[0];

/** It starts at the question, or at the answer if no question follows the needle. Undefined if the needle comes last of all. */
export function hiddenNeedle({ trial, answerSteps, model }: ScoringContext): HiddenNeedle | undefined {
  const written = answerSteps.map(({ token }) => token);
  const { position, token } = answerSteps[answerStart(written, model.tokenizer)];
  const from = questionStart(trial) ?? position;
  return from < needleEnd(trial) ? undefined : { from, position, token };
}

/** The effect on the answer's log-odds of hiding the needle from each head, at each position. */
export function effectTap({ trial }: ScoringContext, { from, position, token }: HiddenNeedle, share = 0): EffectTap {
  const positions = range(Math.max(from, position + 1 - MOST_GRADIENT_POSITIONS), position + 1);
  return { site: 'effect', target: { kind: 'logOdds', position, token }, positions, hide: trial.spans.evidence, share };
}

export function totalEffect(reading: Reading): HeadMatrix {
  return meanOverSteps(reading).map((mean) => mean * reading.shape.steps);
}
