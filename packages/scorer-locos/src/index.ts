import { defineScorer, needleAndTotal, needleContrast, type Scorer } from '@locos/core';

/** The paper's formula: the direction is the answer token's raw output embedding, with no norm folded in. */
export function locos(): Scorer {
  return defineScorer({
    name: 'locos',
    description: "What a head writes towards the answer's logit from the needle, against the rest of the context",
    observe: {
      taps: ({ trial, answerSteps, model }) => [
        {
          site: 'contribution',
          positions: answerSteps.map(({ position }) => position),
          directions: answerSteps.map(({ token }) => Array(model.shape.layers).fill(model.unembed(token))),
          keys: needleAndTotal(trial),
        },
      ],
      reduce: ([contributions], context) => needleContrast(contributions, context),
    },
  });
}
