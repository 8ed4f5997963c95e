import { contributionTap, defineScorer, meanOverSteps, type Scorer } from '@locos/core';

export function dla(): Scorer {
  return defineScorer({
    name: 'dla',
    description: "Direct logit attribution: what a head writes towards the answer's logit, from anywhere",
    observe: {
      sites: ['contribution'],
      taps: (context) => [contributionTap(context, { kind: 'sum', groups: [[[0, Infinity]]] })],
      reduce: ([totals]) => meanOverSteps(totals),
    },
  });
}
