// onnxruntime is driven through its C API, so what its Node binding would see to is tested here.
import { execFile } from 'node:child_process';
import { realpathSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import { range, sum } from '@locos/core';
import { bytesOf } from '@locos/core/internal';
import { Scratch } from '@locos/host';
import { createOnnxBackend } from '@locos/model-onnx';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Environment } from '../packages/model-onnx/src/native/environment';
import { FIXTURES, relativeError, scratchFile, tinyCheckpoint } from './support/fixtures';
import { loadModel, runAll } from './support/models';

const PRELUDE = `
  const { createOnnxBackend } = await import('./dist/index.js');
  const { InferenceSession } = (await import('onnxruntime-node')).default;
  const product = async (backend) => (await backend.multiply(Float32Array.of(2, 3), Float32Array.of(5, 7), 2))[0];
  const openTheirs = () => InferenceSession.create(new Uint8Array(1)).catch(() => {});`;

/** In a process of its own, since the runtime's environment is the process's. It must also end cleanly. */
async function printedBy(program) {
  const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '-e', PRELUDE + program], {
    cwd: join(FIXTURES, '..', '..', 'packages', 'model-onnx'),
    env: { ...process.env, ORT_DISABLE_TELEMETRY: '1' },
  });
  return stdout.trim();
}

test.each([
  ['is never closed', 'console.log(await product(await createOnnxBackend(2)))'],
  ['starts after onnxruntime-node', 'await openTheirs(); console.log(await product(await createOnnxBackend(2)))'],
  [
    'starts before onnxruntime-node',
    'const ours = await createOnnxBackend(2); await openTheirs(); console.log(await product(ours)); await ours.close()',
  ],
  [
    'outlives one with other threads',
    `const [first, second] = [await createOnnxBackend(3), await createOnnxBackend(2)];
     await product(first); await product(second); await first.close(); await first.close();
     console.log(await product(second))`,
  ],
  [
    'outlives one in a worker thread',
    `const { Worker } = await import('node:worker_threads');
     const code = "import('./dist/index.js').then((m) => m.createOnnxBackend(2)).then((b) => b.measureSpeed())";
     const [exit] = await (await import('node:events')).once(new Worker(code, { eval: true }), 'exit');
     console.log(exit + await product(await createOnnxBackend(2)))`,
  ],
])('a backend that %s computes', async (_, program) => {
  expect(await printedBy(program)).toBe(String(2 * 5 + 3 * 7));
});

test('a model that is used after it is closed throws, and what it gave before stays', async () => {
  const model = await loadModel(tinyCheckpoint('qwen3'));
  const request = { tokens: [5, 6, 7], watch: { sites: ['z'], from: 0 } };
  const [{ read }] = await runAll(model, [request]);
  const [{ values }] = await read([{ site: 'z', positions: [2] }]);
  const before = values.slice();
  await runAll(model, [{ ...request, tokens: [9, 8, 7] }]);
  await model.close();
  await expect(runAll(model, [request])).rejects.toThrow('closed');
  expect(values).toEqual(before);
});

test('calls that overlap give the bits that each gives alone', async () => {
  const model = await loadModel(tinyCheckpoint('qwen3'));
  const stepsOf = async (first) => {
    const continuation = { kind: 'greedy', maxTokens: 5, stop: 'turn' };
    return (await runAll(model, [{ tokens: range(first, first + 40), continuation }]))[0].steps;
  };
  expect(await Promise.all([stepsOf(5), stepsOf(50)])).toEqual([await stepsOf(5), await stepsOf(50)]);
});

test('scratch is lent again, but never while a view of it is live', async () => {
  const scratch = new Scratch();
  const [kept, dropped] = [scratch.take(3000), scratch.take(3000)];
  await scratch.during(async () => scratch.take(3000));
  scratch.recycle(kept.subarray(10, 20));
  const next = range(0, 3).map(() => scratch.take(2500).buffer);
  expect(new Set(next).size).toBe(3);
  expect(next.includes(dropped.buffer)).toBe(true);
  expect(next.includes(kept.buffer)).toBe(false);
});

const noise = (length, seed) => Float32Array.from({ length }, (_, index) => Math.sin(seed + index ** 1.5));

// Resident weights of all but the first width are padded.
test.each([700, 1024, 8192])(
  'a product of %i has the same bits resident or streamed, on any threads, in any batch',
  async (inputs) => {
    const outputs = 300;
    const [matrix, x] = [noise(outputs * inputs, 4), noise(900 * inputs, 5)];
    const path = realpathSync(scratchFile('weight', bytesOf(matrix)));
    const weight = { name: 'weight', path, offset: 0, dtype: 'F32', shape: [outputs, inputs] };
    const definition = {
      inputs: { x: inputs },
      build(op, { x }) {
        const there = op.linear(x, weight);
        return { there, back: op.linearTransposed(there, weight) };
      },
    };
    async function firstRow(resident, threads, rows) {
      const { subgraph, memory, close } = await createOnnxBackend(threads);
      const run = async () => {
        const { there, back } = await subgraph(definition, resident)({ x: x.subarray(0, rows * inputs) });
        return [there.slice(0, outputs), back.slice(0, inputs)];
      };
      return memory.work(run).finally(close);
    }
    const expected = await firstRow(true, 1, 1);
    const byHand = range(0, outputs).map((row) => sum(range(0, inputs).map((at) => x[at] * matrix[row * inputs + at])));
    expect(relativeError(expected[0], byHand)).toBeLessThan(1e-5);
    for (const resident of [true, false]) {
      for (const threads of [1, 12]) {
        for (const rows of [1, 65, 900])
          expect(await firstRow(resident, threads, rows), `${resident} ${threads} ${rows}`).toEqual(expected);
      }
    }
  },
);

describe('resident weights', () => {
  const width = 1024;
  const values = new Float32Array(3 * width).fill(1, 0, 2 * width).fill(Number.NaN, 2 * width);
  /** A subgraph that gives the sum of its weight's first row. */
  function sumOf({ subgraph }, firstRow, shape, onDemand = false) {
    const path = realpathSync(scratchFile('weights', bytesOf(values)));
    const weight = { name: 'weight', path, offset: 4 * width * firstRow, dtype: 'F32', shape };
    const build = (op, { x }) => ({ y: op.linear(x, weight) });
    const run = subgraph({ inputs: { x: shape[1] }, onDemand, build }, true);
    return { path, run: async () => (await run({ x: new Float32Array(shape[1]).fill(1) })).y[0] };
  }

  test.each([1, 2])('stay as they were when the next are read into the same memory, on %i threads', async (threads) => {
    const backend = await createOnnxBackend(threads);
    // The second leaves NaN where the third is padded.
    const subgraphs = [sumOf(backend, 0, [24, 128]), sumOf(backend, 1, [4, 512]), sumOf(backend, 0, [1, width])];
    const sums = [];
    for (const { run } of subgraphs) sums.push(await run());
    await backend.close();
    expect(sums).toEqual([128, 512, width]);
  });

  test.each([
    ['share one buffer where the runtime packs them', '0', 1],
    ['each keep a buffer where it does not', '1', 3],
  ])('%s', async (_, unpacked, count) => {
    const { createSession } = Environment.prototype;
    const spy = vi.spyOn(Environment.prototype, 'createSession').mockImplementation(function (model, settings) {
      const config = { ...settings.config, 'session.disable_prepacking': unpacked };
      return createSession.call(this, model, { ...settings, config });
    });
    onTestFinished(() => spy.mockRestore());
    const backend = await createOnnxBackend(1);
    const subgraphs = [sumOf(backend, 0, [16, 128]), sumOf(backend, 0, [4, 256]), sumOf(backend, 2, [4, 128])];
    const sums = [];
    for (const { run } of subgraphs) sums.push(await run());
    await backend.close();
    expect(sums).toEqual([128, 256, Number.NaN]);
    // The first session is the check's own.
    const buffers = spy.mock.calls.slice(1).map(([, { constants }]) => Object.values(constants)[0][0].buffer);
    expect(new Set(buffers).size).toBe(count);
  });

  test('are all loaded at the first call, but for those that are asked for on demand', async () => {
    const backend = await createOnnxBackend(2);
    const [first, second, rare] = [false, false, true].map((onDemand) => sumOf(backend, 0, [2, 8], onDemand));
    await first.run();
    for (const { path } of [second, rare]) truncateSync(path);
    expect(await second.run()).toBe(8);
    await expect(rare.run()).rejects.toThrow('cut short');
    await backend.close();
  });

  test('that are still loading when the model is closed end in an error', async () => {
    const backend = await createOnnxBackend(2);
    const subgraphs = range(0, 200).map(() => sumOf(backend, 0, [16, 128]));
    const ending = expect(subgraphs[0].run()).rejects.toThrow('closed');
    await setTimeout(2);
    await backend.close();
    await ending;
  });
});

test('attention sees the rows that replace a wrong draft', async () => {
  const { attention, memory, close } = await createOnnxBackend();
  const [rows, headDim] = [12, 8];
  const kernels = attention({ heads: 1, kvHeads: 1, headDim, attentionScale: 1, windows: [null] });
  const block = kernels.allocate(rows);
  const sequence = { positions: [0, rows], cache: [{ blocks: [block], start: 0, end: rows }], blockings: [] };
  const zeros = new Float32Array(rows * headDim);
  for (const value of [1, 2]) {
    kernels.store([{ block, at: 0, keys: zeros, values: zeros.map(() => value) }]);
    expect(await memory.work(async () => (await kernels.attend(zeros, 0, [sequence])).at(-1))).toBeCloseTo(value);
  }
  await close();
});

/** By the definition, in fp64. Each of `queries` is at one of the last positions. */
function attentionByHand({ heads, kvHeads, headDim, attentionScale, windows }, queries, keys, values) {
  const [rows, length] = [queries.length / (heads * headDim), keys.length / (kvHeads * headDim)];
  return range(0, rows * heads).flatMap((index) => {
    const end = length - rows + Math.floor(index / heads) + 1;
    const kvHead = Math.floor((index % heads) / (heads / kvHeads));
    const seen = range(Math.max(0, end - (windows[0] ?? end)), end).map((key) => (key * kvHeads + kvHead) * headDim);
    const weights = seen.map((at) => {
      let dot = 0;
      for (let channel = 0; channel < headDim; channel++)
        dot += queries[index * headDim + channel] * keys[at + channel];
      return Math.exp(attentionScale * dot);
    });
    const total = weights.reduce((a, b) => a + b);
    return range(0, headDim).map(
      (channel) => seen.reduce((z, at, key) => z + weights[key] * values[at + channel], 0) / total,
    );
  });
}

// The tiny models are too small for the runtime to divide their products among threads, or for us to tile them.
test.each([
  { heads: 6, kvHeads: 2, headDim: 64, window: null, rows: [1, 3, 4, 129] },
  { heads: 2, kvHeads: 2, headDim: 128, window: 300, rows: [1, 9, 32, 256] },
  { heads: 4, kvHeads: 2, headDim: 256, window: 600, rows: [1, 2, 5, 16] },
  { heads: 4, kvHeads: 1, headDim: 256, window: null, rows: [1, 2, 3, 9] },
])(
  'attention of $heads heads of $headDim is right, with the same bits on any threads',
  async ({ window, rows, ...sizes }) => {
    const shape = { ...sizes, attentionScale: 0.3, windows: [window] };
    const [width, length] = [shape.kvHeads * shape.headDim, window ? 700 : 3300];
    const [keys, values] = [noise(length * width, 1), noise(length * width, 2)];
    const queries = rows.map((count) => noise(count * shape.heads * shape.headDim, 3));
    async function attendOn(threads) {
      const { attention, memory, close } = await createOnnxBackend(threads);
      const kernels = attention(shape);
      const cache = range(0, Math.ceil(length / 256)).map((index) => {
        const [start, end] = [256 * index, Math.min(length, 256 * index + 256)];
        const block = kernels.allocate(256);
        const [ownKeys, ownValues] = [keys, values].map((all) => all.subarray(start * width, end * width));
        kernels.store([{ block, at: 0, keys: ownKeys, values: ownValues }]);
        return { blocks: [block], start, end };
      });
      const outputs = rows.map((count, index) =>
        memory.work(async () => {
          const sequence = { positions: [length - count, length], cache, blockings: [] };
          return memory.download(await kernels.attend(queries[index], 0, [sequence]));
        }),
      );
      return Promise.all(outputs).finally(close);
    }
    const alone = await attendOn(1);
    alone.forEach((z, index) => {
      expect(relativeError(z, attentionByHand(shape, queries[index], keys, values))).toBeLessThan(1e-4);
    });
    for (const threads of [2, 12]) {
      const differences = (await attendOn(threads)).map((z, index) => relativeError(z, alone[index]));
      expect(differences, `${threads} threads`).toEqual([0, 0, 0, 0]);
    }
  },
);
