import {
  contributionTap,
  defineScorer,
  type HeadMatrix,
  NEEDLE_TERMS,
  needleAndTotal,
  needleTerms,
  positionsIn,
  type Reading,
  type Scorer,
  type Span,
  spellAlike,
} from '@locos/core';

/** How much a head writes from the needle's copies of the answer, and from its other tokens. They end each row. */
function sizesOf({ shape, values }: Reading, isCopy: boolean[][]): HeadMatrix[] {
  const heads = shape.layers * shape.heads;
  const [answer, other] = [new Float32Array(heads), new Float32Array(heads)];
  for (let head = 0; head < heads; head++) {
    let [ofAnswer, ofOther] = [0, 0];
    for (let step = 0; step < isCopy.length; step++) {
      const flags = isCopy[step];
      const at = (step * heads + head + 1) * shape.width - flags.length;
      for (let key = 0; key < flags.length; key++) {
        if (flags[key]) ofAnswer += Math.abs(values[at + key]);
        else ofOther += Math.abs(values[at + key]);
      }
    }
    answer[head] = ofAnswer / isCopy.length;
    other[head] = ofOther / isCopy.length;
  }
  return [answer, other];
}

/** The paper's formula: the direction is the answer token's raw output embedding, with no norm folded in. */
export function locos(): Scorer {
  return defineScorer({
    name: 'locos',
    description: "What a head writes towards the answer's logit from the needle, against the rest of the context",
    revision: 2,
    terms: [...NEEDLE_TERMS, 'answer-size', 'other-size'],
    observe: {
      sites: ['contribution'],
      taps(context) {
        const { groups } = needleAndTotal(context.trial);
        const each = positionsIn(context.trial.spans.evidence).map((at): Span[] => [[at, at + 1]]);
        return [contributionTap(context, { kind: 'sum', groups: [...groups, ...each] })];
      },
      reduce([contributions], context) {
        const { trial, answerSteps, model } = context;
        const needle = positionsIn(trial.spans.evidence).map((at) => trial.tokens[at]);
        const isCopy = answerSteps.map(({ token }) => needle.map((read) => spellAlike(model.tokenizer, read, token)));
        const [answer, other] = sizesOf(contributions, isCopy);
        return { ...needleTerms(contributions, context), 'answer-size': answer, 'other-size': other };
      },
    },
  });
}
