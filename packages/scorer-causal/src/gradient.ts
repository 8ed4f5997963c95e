import { addUp, defineScorer, range, type Scorer, z } from '@locos/core';
import { effectTap, hiddenNeedle, totalEffect } from './hidden-needle';

const optionsSchema = z.strictObject({
  steps: z.coerce
    .number()
    .int()
    .min(1)
    .max(64)
    .default(1)
    .describe('backward passes; more also credit heads that stand in for each other'),
});

/** What `knockout` would find for every head, to first order, from one backward pass over the question. */
export function gradient(): Scorer<z.infer<typeof optionsSchema>> {
  return defineScorer({
    name: 'gradient',
    description:
      'What the answer would lose if the needle were hidden from a head, estimated for all heads by a backward pass',
    options: optionsSchema,
    observe: {
      sites: ['effect'],
      taps(context) {
        const { steps } = context.options;
        const hidden = hiddenNeedle(context);
        // Several steps integrate along the way on which every head loses the needle, by the midpoint rule.
        const shares = steps === 1 ? [0] : range(0, steps).map((step) => (step + 0.5) / steps);
        return hidden ? shares.map((share) => effectTap(context, hidden, share)) : [];
      },
      reduce: (readings) =>
        readings.length === 0
          ? null
          : Float32Array.from(addUp(readings.map(totalEffect)), (total) => total / readings.length),
    },
  });
}
