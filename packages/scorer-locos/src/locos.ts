import {
  defineScorer,
  type HeadMatrix,
  mapHeads,
  needleAndTotal,
  needleTerms,
  positionsIn,
  type Scorer,
  type Span,
  spellAlike,
} from '@locos/core';
import { contributionTap, NEEDLE_TERMS } from './contribution';

/** The paper's formula: the direction is the answer token's raw output embedding, with no norm folded in. */
export function locos(): Scorer {
  return defineScorer({
    name: 'locos',
    description: "What a head writes towards the answer's logit from the needle, against the rest of the context",
    revision: 2,
    terms: [...NEEDLE_TERMS, 'answer-size', 'other-size'],
    observe: {
      taps(context) {
        const { groups } = needleAndTotal(context.trial);
        const each = positionsIn(context.trial.spans.evidence).map((at): Span[] => [[at, at + 1]]);
        return [contributionTap(context, { kind: 'sum', groups: [...groups, ...each] })];
      },
      reduce([contributions], context) {
        const { trial, answerSteps, model } = context;
        const needle = positionsIn(trial.spans.evidence).map((at) => trial.tokens[at]);
        const isCopy = answerSteps.map(({ token }) => needle.map((read) => spellAlike(model.tokenizer, read, token)));
        const first = contributions.shape.width - needle.length;
        const sizeOf = (copied: boolean): HeadMatrix =>
          mapHeads(model.shape, (head) => {
            let size = 0;
            isCopy.forEach((flags, step) => {
              const at = contributions.offset(step, head) + first;
              for (let key = 0; key < flags.length; key++)
                if (flags[key] === copied) size += Math.abs(contributions.values[at + key]);
            });
            return size / answerSteps.length;
          });
        return { ...needleTerms(contributions, context), 'answer-size': sizeOf(true), 'other-size': sizeOf(false) };
      },
    },
  });
}
