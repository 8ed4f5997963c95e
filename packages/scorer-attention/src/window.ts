import { defineScorer, mapHeads, range, type Scorer, type ScoringContext, z } from '@locos/core';
import { largest } from '@locos/core/internal';
import { massOn } from './needle-mass';

const optionsSchema = z.strictObject({
  size: z.coerce.number().int().min(1).default(8).describe("how many of the prompt's last positions are queries"),
});
type Options = z.infer<typeof optionsSchema>;

const startOf = ({ trial, options }: Pick<ScoringContext<Options>, 'trial' | 'options'>): number =>
  Math.max(0, trial.tokens.length - options.size);

/** The paper's "HeadKV-style" score. It is SnapKV's observation window; HeadKV's own score is `headkv`. */
export function observationWindow(): Scorer<Options> {
  return defineScorer({
    name: 'window',
    description: "The most attention that any of the prompt's last positions pays to the needle",
    options: optionsSchema,
    observe: {
      sites: ['pattern'],
      watchFrom: startOf,
      taps: (context) => [massOn(context.trial.spans.evidence, range(startOf(context), context.trial.tokens.length))],
      reduce([mass], context) {
        if (context.trial.spans.evidence.some(([, end]) => end > startOf(context))) return null;
        const steps = range(0, mass.shape.steps);
        return mapHeads(mass.shape, (head) => largest(steps.map((step) => mass.value(step, head))));
      },
    },
  });
}
