// Usage: profile.js [MODEL] [LENGTH]. Where the time of one long prompt goes, and what decoding after it costs.

import { type Backend, openTransformer, type StoredTensor } from '@locos/transformer';
import { createOnnxBackend, type Model, mapOutcomes, range, sum } from 'locos';
import { describeMachine, timed } from './measure';

const [name = 'HuggingFaceTB/SmolLM2-360M-Instruct', length = '8000'] = process.argv.slice(2);
const DECODED = 32;
const BARE_ROWS = 512;
const spent = { dense: 0, attention: 0 };
/** Of the dense parts. A row costs two operations for each weight. */
let operations = 0;
let weights = 0;
let largestMatrix: StoredTensor | undefined;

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

async function fastest(attempts: number, task: () => Promise<unknown>): Promise<number> {
  const seconds: number[] = [];
  for (const _ of range(0, attempts)) seconds.push(await backend.memory.work(() => timed(task)));
  return Math.min(...seconds);
}

const watched: Backend = {
  ...backend,
  stage({ inputs, build }, resident) {
    let size = 0;
    const stage = backend.stage(
      {
        inputs,
        build: (op, values) =>
          build(
            {
              ...op,
              linear(x, weight, bias) {
                size += weight.shape[0] * weight.shape[1];
                weights += weight.shape[0] * weight.shape[1];
                if ('z' in inputs && weight.shape[0] > (largestMatrix?.shape[0] ?? 0)) largestMatrix = weight;
                return op.linear(x, weight, bias);
              },
            },
            values,
          ),
      },
      resident,
    );
    return counted('dense', async (arrays) => {
      const result = await stage(arrays);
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
const stem = range(0, Number(length)).map((position) => 100 + ((position * 7919) % 5000));
const decode = (tokens: number[], maxTokens: number): Promise<number[]> =>
  mapOutcomes(
    model,
    [{ tokens, continuation: { kind: 'greedy', maxTokens, stop: 'turn' } }],
    ({ steps }) => steps.length,
    { stem },
  );

const loading = await timed(() => decode([1], 2));

// A layer's widest matrix alone, at its best.
const matrix = largestMatrix as StoredTensor;
const product = backend.stage(
  { inputs: { x: matrix.shape[1] }, build: (op, { x }) => ({ y: op.linear(x, matrix) }) },
  true,
);
const x = new Float32Array(BARE_ROWS * matrix.shape[1]).fill(1);
const bare = (2 * x.length * matrix.shape[0]) / (await fastest(100, () => product({ x })));

[spent.dense, spent.attention, operations] = [0, 0, 0];
const prefill = await timed(() => decode(stem, 1));
const { layers, heads, kvHeads, headDim, windows } = model.shape;
const attended =
  4 * heads * headDim * sum(windows.map((window) => sum(stem.map((_, at) => Math.min(at + 1, window ?? Infinity)))));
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
const decoding = await timed(async () => ([steps] = await decode(stem, DECODED)));
// As many values as a step must read, through the runtime's own matrix-vector product.
const values = weights + 2 * layers * kvHeads * headDim * stem.length;
const [rows, width] = [2 ** 16, 2048];
const block = new Float32Array(rows * width).fill(1);
const wide = backend.attention({
  ...model.shape,
  heads: 2,
  kvHeads: 2,
  headDim: width / 2,
  windows: [null],
  intermediate: 0,
  attentionScale: 1,
});
const cache = [{ blocks: [wide.allocate(rows)], start: 0, end: rows }];
wide.store([{ block: cache[0].blocks[0], at: 0, keys: block, values: block.subarray(0, 0) }]);
const once = (): Promise<unknown> =>
  wide.pattern(block.subarray(0, width), { layer: 0, cache, positions: [rows - 1], width: rows }, []);
const reading = ((await fastest(10, once)) * values) / block.length;
console.log(
  `a decoded token: ${((1000 * decoding) / steps).toFixed(0)} ms, ${(decoding / steps / reading).toFixed(2)}x one read of the weights and the cache; attention is ${((100 * spent.attention) / decoding).toFixed(0)}% of it`,
);
