// Usage: profile.js [MODEL] [LENGTH]. Where the time of one long prompt goes, and what decoding after it costs.

import { type Backend, openTransformer, type StoredTensor } from '@locos/transformer';
import { createOnnxBackend, type Model, mapOutcomes, range, sum } from 'locos';
import { describeMachine, timed } from './measure';

const [name = 'HuggingFaceTB/SmolLM2-360M-Instruct', length = '8000'] = process.argv.slice(2);
const DECODED = 32;
const BARE_ROWS = 512;
const ATTEMPTS = 200;
const spent = { dense: 0, attention: 0 };
/** Of the dense parts. A row costs two operations for each weight. */
let operations = 0;
const matrices: StoredTensor[] = [];

function counted<A extends unknown[], R>(
  part: keyof typeof spent,
  call: (...args: A) => Promise<R>,
): (...args: A) => Promise<R> {
  return async (...args) => {
    const started = performance.now();
    const result = await call(...args);
    spent[part] += (performance.now() - started) / 1000;
    return result;
  };
}

const backend = await createOnnxBackend();

/** What measures the best rate, in weights times rows a second, of one matrix alone. */
function rateOf(matrix: StoredTensor, rows: number): () => Promise<number> {
  const [outputs, width] = matrix.shape;
  const product = backend.subgraph({ inputs: { x: width }, build: (op, { x }) => ({ y: op.linear(x, matrix) }) }, true);
  const x = new Float32Array(rows * width).fill(1);
  return async () => {
    const seconds: number[] = [];
    for (const _ of range(0, ATTEMPTS)) seconds.push(await backend.memory.work(() => timed(() => product({ x }))));
    return (x.length * outputs) / Math.min(...seconds);
  };
}

const watched: Backend = {
  ...backend,
  subgraph(definition, resident) {
    const { inputs, build } = definition;
    let size = 0;
    const subgraph = backend.subgraph(
      {
        ...definition,
        build: (op, values) =>
          build(
            {
              ...op,
              linear(x, weight, bias) {
                size += weight.shape[0] * weight.shape[1];
                matrices.push(weight);
                return op.linear(x, weight, bias);
              },
            },
            values,
          ),
      },
      resident,
    );
    return counted('dense', async (arrays) => {
      const result = await subgraph(arrays);
      const [[first, width]] = Object.entries<number>(inputs);
      operations += (2 * size * arrays[first as keyof typeof arrays].length) / width;
      return result;
    });
  },
  attention(shape) {
    const kernels = backend.attention(shape);
    return { ...kernels, attend: counted('attention', kernels.attend) };
  },
};

const handle = await openTransformer({ model: name, createBackend: async () => watched });
const model: Model = await handle.load({ longestSequence: Number(length) + DECODED + 1 });
const prefix = range(0, Number(length)).map((position) => 100 + ((position * 7919) % 5000));
// Tokens drawn almost evenly never repeat, so no step is saved by a draft.
const sampling = { temperature: 100 };
const decode = (tokens: number[], maxTokens: number): Promise<number[]> =>
  mapOutcomes(
    model,
    [{ tokens, continuation: { kind: 'sampled', sampling, seed: '', maxTokens, stop: 'turn' } }],
    ({ steps }) => steps.length,
    { prefix },
  );

const loading = await timed(() => decode([1], 2));

// The unembedding is too large for the processor's cache, and the next matrix is a layer's widest.
const [unembedding, widest] = matrices.sort((a, b) => b.shape[0] - a.shape[0]);
const [bareProduct, bareRead] = [rateOf(widest, BARE_ROWS), rateOf(unembedding, 1)];
const bareBefore = await bareProduct();

[spent.dense, spent.attention, operations] = [0, 0, 0];
const prefill = await timed(() => decode(prefix, 1));
const bare = 2 * Math.max(bareBefore, await bareProduct());
const { layers, heads, kvHeads, headDim, windows } = model.shape;
const attended =
  4 * heads * headDim * sum(windows.map((window) => sum(prefix.map((_, at) => Math.min(at + 1, window ?? Infinity)))));
const rate = (count: number, seconds: number): string => `${(count / seconds / 1e9).toFixed(0)} GFLOP/s`;
const share = (seconds: number): string => `${((100 * seconds) / prefill).toFixed(0)}%`;
console.log(`${name}; ${describeMachine()}`);
console.log(`loading: ${loading.toFixed(1)} s; a bare product: ${rate(bare, 1)}`);
console.log(`prefill of ${length} tokens: ${prefill.toFixed(1)} s, ${rate(operations + attended, prefill)}`);
console.log(
  `  dense parts ${share(spent.dense)} at ${rate(operations, spent.dense)}; attention ${share(spent.attention)} at ${rate(attended, spent.attention)}`,
);

let steps = 0;
[spent.dense, spent.attention] = [0, 0];
const decoding = await timed(async () => ([steps] = await decode(prefix, DECODED)));
// As many values as a step must read, through the runtime's own matrix-vector product.
const values =
  sum(matrices.map(({ shape: [rows, columns] }) => rows * columns)) + 2 * layers * kvHeads * headDim * prefix.length;
const reading = values / (await bareRead());
console.log(
  `a decoded token: ${((1000 * decoding) / steps).toFixed(0)} ms, ${(decoding / steps / reading).toFixed(2)}x one read of the weights and the cache; attention is ${((100 * spent.attention) / decoding).toFixed(0)}% of it`,
);
