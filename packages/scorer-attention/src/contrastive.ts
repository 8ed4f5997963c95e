import {
  countWithin,
  defineScorer,
  type Head,
  mapHeads,
  mean,
  positionsOf,
  type Reading,
  range,
  type Scorer,
  type ScoringContext,
  shuffled,
  spansContain,
  sum,
  type Tap,
  z,
} from '@locos/core';
import { largest } from '@locos/core/internal';
import { massOn } from './needle-mass';

const count = z.coerce.number().int().min(0);
const pooledSchema = z.strictObject({
  top: count.default(10).describe("how many of a head's most attended keys count; 0 takes its attention mass"),
});
const perTrialSchema = pooledSchema.extend({
  others: count.default(5).describe('with fewer steps than this outside the answer, nothing is taken off'),
  permutations: count.default(0).describe('rounds of relabelled steps, whose 95th percentile a head must beat'),
  floor: z.coerce
    .number()
    .min(0)
    .default(2)
    .describe("a trial counts if some head reaches this many times the needle's share"),
  scale: z.enum(['share', 'raw']).default('share').describe("share divides by the trial's sum over all heads; or raw"),
});
type Context = ScoringContext<z.infer<typeof pooledSchema>>;

function taps({ trial, steps, options }: Context): Tap[] {
  const positions = positionsOf(steps);
  if (options.top === 0) return [massOn(trial.spans.evidence, positions)];
  return [{ site: 'pattern', positions, keys: { kind: 'top', count: options.top } }];
}

/** How much a head looks at the needle, at each step. */
function focusOf(reading: Reading, head: Head, { trial, steps, options: { top } }: Context): number[] {
  const inNeedle = (step: number, rank: number): boolean =>
    spansContain(trial.spans.evidence, reading.position(step, head, rank));
  return steps.map((_, step) =>
    top === 0 ? reading.value(step, head) : range(0, top).filter((rank) => inNeedle(step, rank)).length / top,
  );
}

function answerFlags({ steps, answerSteps }: Context): boolean[] {
  const answering = new Set(positionsOf(answerSteps));
  return steps.map(({ position }) => answering.has(position));
}

const where = (values: number[], flags: boolean[], wanted: boolean): number[] =>
  values.filter((_, step) => flags[step] === wanted);
const gapOf = (values: number[], flags: boolean[]): number =>
  mean(where(values, flags, true)) - mean(where(values, flags, false));

function percentile95(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const place = 0.95 * (sorted.length - 1);
  return sorted[Math.floor(place)] + (place % 1) * (sorted[Math.ceil(place)] - sorted[Math.floor(place)]);
}

export function contrastive(): Scorer<z.infer<typeof perTrialSchema>> {
  return defineScorer<z.infer<typeof perTrialSchema>>({
    name: 'contrastive',
    description: 'How much more a head looks at the needle while answering than at its other steps',
    options: perTrialSchema,
    observe: {
      sites: ['pattern'],
      taps,
      reduce([reading], context) {
        const { trial, steps, answerSteps, options } = context;
        const flags = answerFlags(context);
        const contrasts = steps.length - answerSteps.length >= Math.max(1, options.others);
        const relabelled = range(0, options.permutations).map((round) => shuffled(flags, trial.id, round));
        const scores = mapHeads(reading.shape, (head) => {
          const focus = focusOf(reading, head, context);
          if (!contrasts) return mean(where(focus, flags, true));
          const gap = gapOf(focus, flags);
          const bar = relabelled.length > 0 ? percentile95(relabelled.map((labels) => gapOf(focus, labels))) : 0;
          return gap > Math.max(0, bar) ? gap : 0;
        });
        if (largest([...scores]) < (options.floor * countWithin(trial.spans.evidence)) / trial.tokens.length)
          return null;
        const total = options.scale === 'share' ? sum([...scores]) + 1e-9 : 1;
        return scores.map((score) => score / total);
      },
    },
  });
}

export function contrastivePooled(): Scorer<z.infer<typeof pooledSchema>> {
  return defineScorer({
    name: 'contrastive-pooled',
    description: 'The same contrast, between the answer steps of all trials and all their other steps',
    options: pooledSchema,
    terms: ['answer-sum', 'answer-steps', 'minus-other-sum', 'other-steps'],
    pooled: [
      ['answer-sum', 'answer-steps'],
      ['minus-other-sum', 'other-steps'],
    ],
    observe: {
      sites: ['pattern'],
      taps,
      reduce([reading], context) {
        const { steps, answerSteps } = context;
        const flags = answerFlags(context);
        const totalOf = (head: Head, wanted: boolean): number =>
          sum(where(focusOf(reading, head, context), flags, wanted));
        return {
          'answer-sum': mapHeads(reading.shape, (head) => totalOf(head, true)),
          'answer-steps': mapHeads(reading.shape, () => answerSteps.length),
          'minus-other-sum': mapHeads(reading.shape, (head) => -totalOf(head, false)),
          'other-steps': mapHeads(reading.shape, () => steps.length - answerSteps.length),
        };
      },
    },
  });
}
