// locos detect --plugin ./first-look.ts --scorer first-look,locos
import { defineScorer, mapHeads } from '@locos/core';

export default defineScorer({
  name: 'first-look',
  description: 'Attention to the needle at the first step of the answer',
  observe: {
    taps: ({ trial, answerSteps }) => [
      { site: 'pattern', positions: [answerSteps[0].position], keys: { kind: 'sum', groups: [trial.spans.evidence] } },
    ],
    reduce: ([mass], { model }) => mapHeads(model.shape, (head) => mass.value(0, head)),
  },
});
