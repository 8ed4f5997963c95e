import {
  allHeads,
  answerStart,
  defineScorer,
  type Model,
  mapOutcomes,
  mean,
  type Outcome,
  type Request,
  range,
  type Scorer,
  z,
} from '@locos/core';
import { chunks, commonPrefixLength } from '@locos/core/internal';
import { corrupt } from './corrupt';

/** A reading is one array, which a large model's whole prompt would overflow. */
const POSITIONS_AT_ONCE = 256;

const optionsSchema = z.strictObject({
  corruption: z
    .enum(['remove', 'scramble'])
    .default('remove')
    .describe('remove writes full stops over the needle; scramble swaps its answer'),
  metric: z
    .enum(['logit-diff', 'log-prob'])
    .default('logit-diff')
    .describe("logit-diff of the answer's first token, or the log-prob of all of it"),
});

/** Each head's output at every position of `tokens` from `from` on. */
async function recordHeads(model: Model, tokens: readonly number[], from: number): Promise<Float32Array[]> {
  const { headDim } = model.shape;
  const heads = allHeads(model.shape);
  const recordings = heads.map(() => new Float32Array((tokens.length - from) * headDim));
  for await (const { read } of model.run([{ tokens, watch: { sites: ['z'], from } }])) {
    for (const positions of chunks(range(from, tokens.length), POSITIONS_AT_ONCE)) {
      const [z] = await read([{ site: 'z', positions }]);
      heads.forEach((head, index) => {
        for (const [step, position] of positions.entries()) {
          const at = z.offset(step, head);
          recordings[index].set(z.values.subarray(at, at + headDim), (position - from) * headDim);
        }
      });
    }
  }
  return recordings;
}

/** The token that the corrupt prompt likes best at a step, other than the gold one. */
async function bestRival(model: Model, request: Request, step: number, gold: number): Promise<number> {
  const logits = range(0, model.shape.vocabulary);
  const [row] = await mapOutcomes(model, [{ ...request, logits }], ({ steps }) => steps[step].logits);
  return logits.filter((token) => token !== gold).reduce((best, token) => (row[token] > row[best] ? token : best));
}

/** The paper's causal retrieval importance. Nothing before the needle differs, so patching starts where it does. */
export function causal(): Scorer<z.infer<typeof optionsSchema>> {
  return defineScorer({
    name: 'causal',
    description: "Activation patching: how much of the answer a head's clean output restores once the needle is spoilt",
    revision: 2,
    options: optionsSchema,
    // From the needle on: three plain passes, and for each head one through its layer and those above.
    passes: ({ layers, heads }, { trial: { tokens, spans } }) =>
      (3 + (heads * (layers + 1)) / 2) * (1 - Math.min(...spans.evidence.map(([start]) => start)) / tokens.length),
    async probe({ trial, model, options: { corruption, metric } }) {
      const tokens = await corrupt(trial, model.tokenizer, corruption);
      if (!tokens) return null;
      const first = answerStart(trial.gold.tokens, model.tokenizer);
      const gold = metric === 'logit-diff' ? trial.gold.tokens.slice(0, first + 1) : trial.gold.tokens;
      const from = Math.min(commonPrefixLength(tokens, trial.tokens), tokens.length - 1);
      const recordings = await recordHeads(model, trial.tokens.concat(gold.slice(0, -1)), from);
      const spoilt: Request = { tokens, continuation: { kind: 'forced', tokens: gold } };
      if (metric === 'logit-diff') spoilt.logits = [gold[first], await bestRival(model, spoilt, first, gold[first])];

      const patched = allHeads(model.shape).map(
        ({ layer, head }, index): Request => ({
          ...spoilt,
          interventions: [{ site: 'z', layer, heads: [head], from, put: { recording: recordings[index] } }],
        }),
      );
      const measure = ({ steps }: Outcome): number =>
        metric === 'logit-diff'
          ? steps[first].logits[0] - steps[first].logits[1]
          : mean(steps.map(({ logProb }) => logProb));
      const [baseline, ...restored] = await mapOutcomes(model, [spoilt, ...patched], measure);
      return Float32Array.from(restored, (value) => value - baseline);
    },
  });
}
