import {
  allHeads,
  contributionTap,
  defineScorer,
  type HeadMatrix,
  type Intervention,
  mapHeads,
  mapOutcomes,
  meanOverSteps,
  type Outcome,
  type Request,
  range,
  type Scorer,
  type ScoringContext,
  type Span,
  serves,
  type Tap,
  z,
} from '@locos/core';
import { largest, unique } from '@locos/core/internal';

import { effectTap, type HiddenNeedle, hiddenNeedle, questionStart, totalEffect } from './hidden-needle';

/** Below this, the chance of every other token is lost in fp32's rounding. */
const LEAST_DOUBT = 1e-6;

const optionsSchema = z.strictObject({
  readers: z.coerce.number().int().min(1).default(24).describe('how many heads are tried for attending to the needle'),
  writers: z.coerce.number().int().min(0).default(16).describe('how many for writing the answer from it'),
  gradients: z.coerce.number().int().min(0).default(16).describe('how many for their score by the scorer gradient'),
});
type Options = z.infer<typeof optionsSchema>;

function best(matrix: HeadMatrix, count: number): number[] {
  return range(0, matrix.length)
    .sort((a, b) => matrix[b] - matrix[a])
    .slice(0, count);
}

/** The places of the heads worth trying. `tokens` end where the answer is chosen. */
async function screen(context: ScoringContext<Options>, hidden: HiddenNeedle, tokens: number[]): Promise<number[]> {
  const { trial, model, options } = context;
  const { from } = hidden;
  const positions = range(from, tokens.length);
  const keys = { kind: 'sum' as const, groups: [trial.spans.evidence] };
  const taps: Tap[] = [{ site: 'pattern', positions, keys }, contributionTap({ answerSteps: [hidden], model }, keys)];
  if (options.gradients > 0 && serves(model, 'effect')) taps.push(effectTap(context, hidden));
  const watch = { sites: taps.map(({ site }) => site), from };
  const [[attention, written, effect]] = await mapOutcomes(model, [{ tokens, watch }], ({ read }) => read(taps));
  const peaks = mapHeads(model.shape, (head) => largest(positions.map((_, step) => attention.value(step, head))));
  return unique([
    ...best(peaks, options.readers),
    ...best(meanOverSteps(written), options.writers),
    ...(effect ? best(totalEffect(effect), options.gradients) : []),
  ]);
}

function logOdds({ steps: [{ logProb }] }: Outcome): number {
  return logProb - Math.log(Math.max(LEAST_DOUBT, -Math.expm1(logProb)));
}

/** Unlike a direct contribution, this also finds the heads that read the needle for later heads to act on. */
export function knockout(): Scorer<Options> {
  return defineScorer({
    name: 'knockout',
    description:
      'What the answer loses when the needle is hidden from one head, for the heads that pass a cheap screen',
    revision: 3,
    options: optionsSchema,
    // Over the question: four plain passes with the backward one, and for each head one through about half of the layers.
    passes: ({ layers, heads }, { trial, options: { readers, writers, gradients } }) =>
      (4 + Math.min(layers * heads, readers + writers + gradients) / 2) *
      (1 - (questionStart(trial) ?? trial.tokens.length - 1) / trial.tokens.length),
    async probe(context) {
      const { trial, steps, model } = context;
      const hidden = hiddenNeedle(context);
      if (!hidden) return null;
      // Only the positions from `from` on are computed again for each head.
      const { from, position, token: answer } = hidden;
      const tokens = trial.tokens.concat(steps.filter((step) => step.position < position).map(({ token }) => token));
      const survivors = await screen(context, hidden, tokens);
      const heads = allHeads(model.shape);
      const plain: Request = { tokens, continuation: { kind: 'forced', tokens: [answer] } };
      const blocked = survivors.map((place): Request => {
        const { layer, head } = heads[place];
        const hide = (block: Span): Intervention => ({ site: 'scores', layer, heads: [head], from, block });
        return { ...plain, interventions: trial.spans.evidence.map(hide) };
      });
      const [before, ...after] = await mapOutcomes(model, [plain, ...blocked], logOdds);
      const scores = new Float32Array(heads.length);
      for (const [index, place] of survivors.entries()) scores[place] = before - after[index];
      return scores;
    },
  });
}
