// "npm run test:cuda" runs these on a card, with the parity and scheduler tests.
import { appendFileSync, cpSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { mapOutcomes, range, shuffled } from '@locos/core';
import { createCudaBackend, cuda, cudaDevice, inspectCuda } from '@locos/model-cuda';
import { cpuDevice } from '@locos/model-onnx';
import { checkModelAdapter } from '@locos/testkit';
import { matchDevice } from '@locos/transformer/internal';
import { beforeEach, describe, expect, test } from 'vitest';
import { attentionProgram } from '../packages/model-cuda/src/attention';
import { findLibraries } from '../packages/model-cuda/src/native/find-libraries';
import { openCompiler } from '../packages/model-cuda/src/native/nvrtc';
import { KERNELS, sourceOf, sourcesDigest } from '../packages/model-cuda/src/sources';
import { readArchitecture } from '../packages/transformer/src/checkpoint/architecture';
import { noise, writeRandomWeights } from '../packages/transformer/src/devices/miniature';
import { FIXTURES, readJson, relativeError, scratchFolder, tinyCheckpoint } from './support/fixtures';
import { loadModel, runAll } from './support/models';
import { expectNoWorseInBf16 } from './support/parity';

const { LOCOS_NVRTC, LOCOS_ORACLE } = process.env;
const ONE_HEAD = { head_dim: 8, num_attention_heads: 1, num_key_value_heads: 1, num_hidden_layers: 1 };
const { problem, libraries } = inspectCuda();

describe("NVIDIA's libraries", () => {
  function installed(...files: string[]) {
    const root = scratchFolder();
    for (const file of files) {
      mkdirSync(dirname(join(root, file)), { recursive: true });
      writeFileSync(join(root, file), '');
    }
    return root;
  }
  const wheels = 'lib/python3.12/site-packages/nvidia';
  const [cublas12, nvrtc12] = [`${wheels}/cublas/lib/libcublasLt.so.12`, `${wheels}/cuda_nvrtc/lib/libnvrtc.so.12`];
  const [cublas13, nvrtc13] = [`${wheels}/cu13/lib/libcublasLt.so.13`, `${wheels}/cu13/lib/libnvrtc.so.13`];

  test('are found in the wheels of the Python on the PATH, in the newest version that the driver serves', () => {
    const root = installed(cublas12, nvrtc12, cublas13, nvrtc13);
    const env = { PATH: `/nowhere/bin:${root}/bin` };
    expect(findLibraries(13, env, [])).toEqual({ cublas: join(root, cublas13), nvrtc: join(root, nvrtc13) });
    expect(findLibraries(12, env, [])).toEqual({ cublas: join(root, cublas12), nvrtc: join(root, nvrtc12) });
  });

  test('of one version are taken from CUDA_HOME first', () => {
    const [toolkit, python] = [
      installed('lib64/libcublasLt.so.12', 'lib64/libnvrtc.so.12'),
      installed(cublas12, nvrtc12),
    ];
    const { cublas } = findLibraries(13, { CUDA_HOME: toolkit, VIRTUAL_ENV: python }, []);
    expect(cublas).toBe(join(toolkit, 'lib64/libcublasLt.so.12'));
  });

  test('are those of the newest NVRTC, wherever it is', () => {
    const toolkit = installed(
      ...['cublasLt.so.12', 'nvrtc.so.12', 'nvrtc-builtins.so.12.9'].map((name) => `lib64/lib${name}`),
    );
    const python = installed(cublas12, nvrtc12, `${wheels}/cuda_nvrtc/lib/libnvrtc-builtins.so.12.10`);
    expect(findLibraries(13, { CUDA_HOME: toolkit, VIRTUAL_ENV: python }, [])).toEqual({
      cublas: join(python, cublas12),
      nvrtc: join(python, nvrtc12),
    });
  });

  test('are named when missing, with what to install', () => {
    expect(() => findLibraries(12, { CONDA_PREFIX: installed(cublas12, nvrtc13) }, [])).toThrow(
      /Cannot find libnvrtc\.so of CUDA 12\..*nvidia-cuda-nvrtc-cu12/,
    );
    expect(() => findLibraries(11, {}, [])).toThrow('Update it');
  });
});

test("an edit to any kernel's file changes the digest in the backend's version", () => {
  const copy = scratchFolder();
  cpSync(join(FIXTURES, '../../packages/model-cuda/kernels'), copy, { recursive: true });
  const digests = [sourcesDigest(pathToFileURL(`${copy}/`))];
  for (const name of readdirSync(copy)) {
    appendFileSync(join(copy, name), ' ');
    digests.push(sourcesDigest(pathToFileURL(`${copy}/`)));
  }
  expect(digests[0]).toBe(sourcesDigest());
  expect(new Set(digests).size).toBe(1 + readdirSync(copy).length);
});

describe('the kernels compile', () => {
  const nvrtc = LOCOS_NVRTC ?? libraries.nvrtc;
  beforeEach(({ skip }) => skip(!nvrtc, 'needs NVRTC: set LOCOS_NVRTC to the library'));

  // Ampere, Ada, Hopper, and Blackwell's two kinds.
  test.each([80, 89, 90, 100, 120])('for sm_%i', (capability) => {
    for (const [file, names] of Object.entries(KERNELS)) {
      const code = openCompiler(nvrtc).compile(sourceOf(file), capability);
      expect(names.filter((name) => !code.includes(`.text.${name}\0`))).toEqual([]);
    }
  });

  test.each([
    [8, 'BF16', 80],
    [128, 'BF16', 90],
    [128, 'BF16', 80],
    [256, 'BF16', 89],
    [96, 'F32', 90],
    [256, 'F32', 86],
    [128, 'BF16', 100],
    [128, 'BF16', 120],
    [128, 'F32', 120],
  ])('of attention, for heads of %i in %s on sm_%i', (headDim, type, capability) => {
    const { source, sharedBytes } = attentionProgram(headDim, type, capability);
    expect(openCompiler(nvrtc).compile(source, capability).includes('.text.attend\0')).toBe(true);
    expect(sharedBytes).toBeLessThanOrEqual(99 * 1024);
  });

  test("or the compiler's log says why not", () => {
    expect(() => openCompiler(nvrtc).compile(sourceOf('attention.cu'), 90)).toThrow(/attention\.cu\(\d+\): error/);
  });
});

describe('on a card', () => {
  beforeEach(({ skip }) => skip(!!problem, problem));
  const onCard = (settings = {}) => ({ createBackend: () => createCudaBackend(settings) });
  const shaped = (sizes) =>
    readArchitecture(
      { model_type: 'qwen3', vocab_size: 8, hidden_size: 8, intermediate_size: 8, num_hidden_layers: 2, ...sizes },
      'A shape',
    );

  test.each(readdirSync(join(FIXTURES, 'models')))(
    'a tiny %s errs in bf16 no more than transformers',
    async (family) => {
      const expected = readJson(FIXTURES, 'models', family, 'expected.json');
      const model = await loadModel(tinyCheckpoint(family), onCard());
      await expectNoWorseInBf16(model, expected, readJson(FIXTURES, 'bf16-errors.json')[family]);
    },
  );

  test('nor does a large model', { timeout: 900_000 }, async ({ skip }) => {
    skip(!LOCOS_ORACLE, "needs LOCOS_ORACLE, the oracle's output for it");
    const expected = readJson(LOCOS_ORACLE);
    await expectNoWorseInBf16(await loadModel(expected.model, onCard()), expected, expected.bf16);
  });

  test("the backend's version names its kernels", async () => {
    const { version, close } = await createCudaBackend();
    await close();
    expect(version).toContain(sourcesDigest());
  });

  test('the adapter conforms', () => checkModelAdapter(cuda(cpuDevice), { model: tinyCheckpoint('olmo2') }));

  describe.each(['bf16', 'fp32'])('in %s', (precision) => {
    test.each(readdirSync(join(FIXTURES, 'models')))('the start-up check passes a %s', async (family) => {
      const architecture = readArchitecture(readJson(FIXTURES, 'models', family, 'config.json'), family);
      await expect(matchDevice(cudaDevice, { precision }, cpuDevice, architecture)).resolves.toBeGreaterThan(0);
    });

    test.each([
      [64, 3],
      [80, 1],
      [128, 5],
      [256, 2],
    ])('heads of %i in groups of %i match the CPU', async (head_dim, group) => {
      const heads = { head_dim, num_attention_heads: 2 * group, num_key_value_heads: 2 };
      const architecture = shaped({ ...heads, use_sliding_window: true, max_window_layers: 1 });
      const error = await matchDevice(cudaDevice, { precision }, cpuDevice, architecture);
      expect(error).toBeLessThan(precision === 'fp32' ? 1e-4 : 0.035);
    });

    test("logits over OLMo-2's vocabulary of 100,278, whose rows are not aligned, match the CPU", async () => {
      const architecture = shaped({ ...ONE_HEAD, vocab_size: 100_278, hidden_size: 64 });
      const { embedding } = await writeRandomWeights(architecture, join(scratchFolder(), 'weights'));
      // Eighths are exact in bf16, as the weights are, so both precisions have fp32's bound.
      const hidden = noise('rows', 5 * 64).map((value) => Math.round(8 * value) / 8);
      const predict = async ({ subgraph, memory, close }) => {
        const build = (op, { x }) => {
          const logits = op.linear(x, embedding);
          return { logits, logSumExp: op.logSumExp(logits), best: op.argMax(logits) };
        };
        const run = subgraph({ inputs: { x: 64 }, build }, true);
        const results = await memory.work(async () =>
          Promise.all(
            Object.values(await run({ x: memory.upload(hidden) })).map(async (all) =>
              (await memory.download(all)).slice(),
            ),
          ),
        );
        await close();
        return results;
      };
      const [logits, logSumExp, best] = await predict(await createCudaBackend({ precision }));
      const expected = await predict(await cpuDevice.createBackend({ precision: 'fp32' }));
      expect(logits).toHaveLength(5 * 100_278);
      expect(relativeError(logits, expected[0])).toBeLessThan(1e-5);
      expect(relativeError(logSumExp, expected[1])).toBeLessThan(1e-5);
      expect(best).toEqual(expected[2]);
    });

    // Shards, resumed runs and smaller batches rest on this.
    test.each([
      [1024, 4096],
      [4096, 12_288],
      [12_288, 4096],
      [960, 2560],
      [100_278, 256],
      [32_001, 64],
      [5, 304],
      [8, 304],
      [16, 8],
    ])("a row's product with a %i x %i weight has the same bits in any batch", async (outputs, inputs) => {
      const sizes = { ...ONE_HEAD, vocab_size: outputs, hidden_size: inputs };
      const { embedding } = await writeRandomWeights(shaped(sizes), join(scratchFolder(), 'weights'));
      const backend = await createCudaBackend({ precision });
      const subgraph = backend.subgraph(
        {
          inputs: { x: inputs },
          build(op, { x }) {
            const product = () => op.linear(x, embedding);
            // Only logits have a width that is no multiple of eight.
            if (outputs % 8 !== 0) return { y: product(), logits: product() };
            const [y, gated] = [product(), op.gate(product(), product(), 'silu')];
            return { y, gated, sum: op.add(gated, y) };
          },
        },
        true,
      );
      const { memory } = backend;
      const x = memory.upload(noise('rows', 4100 * inputs, 0.01));
      const lastRow = (rows, unwanted = []) =>
        memory.work(async () => {
          const results = Object.values(await subgraph({ x: x.subarray(x.length - rows * inputs) }, unwanted));
          return memory.download(memory.concat(results.map((all) => all.subarray(Math.max(0, all.length - outputs)))));
        });
      const alone = await lastRow(1);
      const differing = [];
      for (const rows of [2, 7, 16, 17, 40, 64, 100, 129, 300, 513, 1000, 2049, 4100])
        if (relativeError(await lastRow(rows), alone) !== 0) differing.push(rows);
      const fused = await lastRow(300, ['y']);
      await backend.close();
      expect(relativeError(fused, alone.subarray(outputs))).toBe(0);
      expect(alone.some((value) => value !== 0)).toBe(true);
      expect(differing).toEqual([]);
    });
  });

  test.each(['olmo2', 'qwen3'])("watching the heads' outputs of a tiny %s changes no bit in bf16", async (family) => {
    const model = await loadModel(tinyCheckpoint(family), onCard());
    const request = {
      tokens: shuffled(range(0, 200), 0),
      continuation: { kind: 'forced', tokens: [1, 2] },
      logits: range(0, 50),
    };
    const [plain] = await runAll(model, [request]);
    const [watched] = await runAll(model, [{ ...request, watch: { sites: ['z'], from: 0 } }]);
    await model.close();
    expect(plain.steps).toHaveLength(2);
    expect(watched.steps).toEqual(plain.steps);
  });

  describe('with little memory', () => {
    const requests = range(0, 12).map((seed) => ({
      tokens: shuffled(range(0, 200), seed),
      continuation: { kind: 'greedy', maxTokens: 3, stop: 'turn' },
      watch: { sites: ['pattern'], from: 190 },
    }));
    const take = async ({ steps, read }) => {
      const [{ values }] = await read([{ site: 'pattern', positions: range(190, 200), keys: { kind: 'whole' } }]);
      return { steps, values };
    };
    /** The plan is told of a large card, as if another program had taken the rest later. */
    const cramped = (memory) => ({
      createBackend: async () => ({ ...(await createCudaBackend({ memory })), memoryBytes: 1e9 }),
    });

    test('batches shrink, and every prompt gives the same bits', async () => {
      const results = [];
      for (const settings of [onCard(), cramped(1e6)]) {
        const model = await loadModel(tinyCheckpoint('gemma3'), settings);
        results.push(await mapOutcomes(model, requests, take));
        await model.close();
      }
      expect(results[0]).toHaveLength(12);
      expect(results[1]).toEqual(results[0]);
    });

    test('a prompt that cannot fit is an error', async () => {
      const model = await loadModel(tinyCheckpoint('gemma3'), cramped(2e5));
      await expect(mapOutcomes(model, requests, take)).rejects.toThrow('no room even for one prompt');
      await model.close();
    });

    test('a workload that cannot fit is refused before it starts', async () => {
      await expect(loadModel(tinyCheckpoint('gemma3'), onCard({ memory: 1e6 }))).rejects.toThrow('a larger card');
    });
  });
});
