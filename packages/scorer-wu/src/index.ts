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
} from '@locos/core';

const copiedSpans = ({ spans }: Trial): Span[] => spans.answer ?? spans.evidence;

function strongestKeys({ steps }: ScoringContext, count: number): Tap[] {
  return [{ site: 'pattern', positions: positionsOf(steps), keys: { kind: 'top', count } }];
}

export function wu(): Scorer {
  return defineScorer({
    name: 'wu',
    description: "How often a head's most attended token is the needle token being written (Wu et al.)",
    observe: {
      taps: (context) => strongestKeys(context, 1),
      reduce([strongest], { trial, steps, model }) {
        const positions = positionsIn(copiedSpans(trial));
        const sources = steps.map(
          ({ token }) => new Set(positions.filter((at) => spellAlike(model.tokenizer, trial.tokens[at], token))),
        );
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
