import { type AskedPrompt, answerPrompts, layerMatchedHeads, meansByHead, promptMeans } from '@locos/ablation/internal';
import { type AblatedAnswer, formatHead, type Head, type Model, type RunOptions } from '@locos/core';
import type { Prompt } from './prompt';
import type { ExplainSettings } from './settings';

const CONTROL_SEED = 42;

export interface AblatedQuestion {
  prompt: Prompt;
  maxTokens: number;
  /** The unablated answer. */
  said: number[];
  top: Head[];
  ablation: NonNullable<ExplainSettings['ablation']>;
  stage(name: string): RunOptions;
}

/** Asks again without the top heads, and without a control. Means are taken over this one prompt's tokens. */
export async function askAblated(
  model: Model,
  { prompt: { tokens, spans }, maxTokens, said, top, ablation: { engine, options }, stage }: AblatedQuestion,
): Promise<AblatedAnswer[]> {
  const { shape } = model;
  const [means] = engine.calibration ? await promptMeans(model, engine.calibration, [tokens], stage('calibrate')) : [];
  const meanOf = meansByHead(means, shape);
  const sets = [top, layerMatchedHeads(shape, top, CONTROL_SEED)];
  const asked = sets.map(
    (heads): AskedPrompt => ({
      tokens,
      interventions: engine.interventions({ heads, shape, meanOf, spans, length: tokens.length, options }),
      continuation: { kind: 'greedy', maxTokens, stop: 'line', draft: said },
      candidates: [said],
    }),
  );
  const answers: AblatedAnswer[] = [];
  for await (const [place, { output, logProbs }] of answerPrompts(model, asked, stage('ablate'))) {
    answers[place] = {
      heads: place === 0 ? 'top' : 'layer-matched',
      ablated: sets[place].map(formatHead),
      mode: engine.name,
      answer: output,
      logProb: logProbs[0],
    };
  }
  return answers;
}
