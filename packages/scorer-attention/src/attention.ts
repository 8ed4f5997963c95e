import { defineScorer, needleAndTotal, needleContrast, positionsOf, type Scorer } from '@locos/core';

export function attention(): Scorer {
  return defineScorer({
    name: 'attention',
    description: 'Attention to the needle while answering, against the rest of the context',
    observe: {
      sites: ['pattern'],
      taps: ({ trial, answerSteps }) => [
        { site: 'pattern', positions: positionsOf(answerSteps), keys: needleAndTotal(trial) },
      ],
      reduce: ([weights], context) => needleContrast(weights, context),
    },
  });
}
