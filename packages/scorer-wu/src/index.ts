import {
  countWithin,
  defineScorer,
  mapHeads,
  positionsIn,
  positionsOf,
  type Scorer,
  type ScoringContext,
  type Span,
  spansContain,
  spellAlike,
  type Tap,
  type Trial,
  z,
} from '@locos/core';

const copiedSpans = ({ spans }: Trial): Span[] => spans.answer ?? spans.evidence;

function strongestKeys({ steps }: ScoringContext, count: number): Tap[] {
  return [{ site: 'pattern', positions: positionsOf(steps), keys: { kind: 'top', count } }];
}

const optionsSchema = z.strictObject({
  match: z
    .enum(['spelling', 'id'])
    .default('spelling')
    .describe('spelling ignores a leading space; id compares token ids'),
});

export function wu(): Scorer<z.infer<typeof optionsSchema>> {
  return defineScorer<z.infer<typeof optionsSchema>>({
    name: 'wu',
    description: "How often a head's most attended token is the needle token being written (Wu et al.)",
    options: optionsSchema,
    observe: {
      sites: ['pattern'],
      taps: (context) => strongestKeys(context, 1),
      reduce([strongest], { trial, steps, model, options }) {
        const matches = (a: number, b: number): boolean =>
          options.match === 'id' ? a === b : spellAlike(model.tokenizer, a, b);
        const positions = positionsIn(copiedSpans(trial));
        const sources = steps.map(({ token }) => new Set(positions.filter((at) => matches(trial.tokens[at], token))));
        return mapHeads(model.shape, (head) => {
          const copies = sources.filter((source, step) => source.has(strongest.position(step, head)));
          return copies.length / positions.length;
        });
      },
    },
  });
}

export function headkv(): Scorer {
  return defineScorer({
    name: 'headkv',
    description: "Of a head's n largest weights at each step, those on the needle's n tokens (Fu et al.)",
    observe: {
      sites: ['pattern'],
      taps: (context) => strongestKeys(context, countWithin(copiedSpans(context.trial))),
      reduce([strongest], { trial }) {
        const { steps, width } = strongest.shape;
        return mapHeads(strongest.shape, (head) => {
          let total = 0;
          for (let step = 0; step < steps; step++) {
            for (let rank = 0; rank < width; rank++) {
              if (spansContain(copiedSpans(trial), strongest.position(step, head, rank)))
                total += strongest.value(step, head, rank);
            }
          }
          return total / width;
        });
      },
    },
  });
}
