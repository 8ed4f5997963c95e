// bf16 on the CPU. Its operations are checked in backends.test.ts, and its overflows in checkpoints.test.ts.
import { readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { ALL_SITES, range, shuffled } from '@locos/core';
import { HOST_TRAITS } from '@locos/host';
import { createOneDnnBackend, inspectOneDnn, withBf16 } from '@locos/model-onednn';
import { cpuDevice } from '@locos/model-onnx';
import { matchDevice } from '@locos/transformer/internal';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { checkBf16 } from '../apps/cli/src/commands/machine/doctor/bf16';
import { findLibrary } from '../packages/model-onednn/src/native/find-library';
import * as primitives from '../packages/model-onednn/src/native/primitives';
import { readArchitecture } from '../packages/transformer/src/checkpoint/architecture';
import { noise, writeRandomWeights } from '../packages/transformer/src/devices/miniature';
import { adviceFor } from '../packages/transformer/src/model/memory-plan';
import { digestsOf, runLocos, startLocos } from './support/commands';
import { FIXTURES, readJson, scratchFile, scratchFolder, tinyCheckpoint } from './support/fixtures';
import { folderWith } from './support/folders';
import { inBf16, loadModel, noBf16, runAll } from './support/models';
import { expectNoWorseInBf16 } from './support/parity';

vi.mock('../packages/model-onednn/src/native/primitives', { spy: true });

const shaped = (sizes) =>
  readArchitecture(
    {
      model_type: 'qwen3',
      vocab_size: 8,
      hidden_size: 8,
      intermediate_size: 8,
      num_hidden_layers: 1,
      num_attention_heads: 1,
      num_key_value_heads: 1,
      head_dim: 8,
      ...sizes,
    },
    'A shape',
  );
const STUDY = [
  '--model',
  tinyCheckpoint('olmo2'),
  '--precision',
  'bf16',
  '--answers',
  'forced',
  '--limit',
  4,
  '--eval-limit',
  2,
  '--k',
  2,
  '--control-seeds',
  1,
  '--max-new-tokens',
  3,
];

describe('the library', () => {
  const installed = (folder = 'lib') => folderWith({ [`${folder}/libdnnl.so.3`]: '', 'bin/python': '' });

  test.each([
    ['LOCOS_ONEDNN', ''],
    ['LOCOS_ONEDNN', 'lib'],
    ['LOCOS_ONEDNN', 'lib/libdnnl.so.3'],
    ['LD_LIBRARY_PATH', 'lib'],
    ['CONDA_PREFIX', ''],
    ['VIRTUAL_ENV', ''],
    ['PATH', 'bin'],
  ])('is found by %s, with "%s" of its installation', (name, part) => {
    const prefix = installed();
    expect(findLibrary({ [name]: join(prefix, part) }, [installed()])).toBe(join(prefix, 'lib/libdnnl.so.3'));
  });

  test("is found as a distribution's package, unless another is named", () => {
    const system = installed('lib/x86_64-linux-gnu');
    expect(findLibrary({}, [system])).toBe(join(system, 'lib/x86_64-linux-gnu/libdnnl.so.3'));
    expect(findLibrary({ LOCOS_ONEDNN: scratchFolder() }, [system])).toBeUndefined();
  });

  test('is not looked for in a relative folder of a search path', () => {
    expect(findLibrary({ LD_LIBRARY_PATH: relative('.', join(installed(), 'lib')) }, [])).toBeUndefined();
  });

  test.each([
    ['no instructions', [false], 'ok', /AVX-512 BF16/],
    ['no library', [true, ''], 'note', /conda install -c conda-forge/],
    ['a file that is no library', [true, scratchFile('libdnnl.so.3', 'text')], 'note', /Cannot load .*conda install/],
  ])('with %s, doctor says what bf16 needs', async (_, machine, status, remedy) => {
    const finding = await checkBf16(inspectOneDnn(...machine));
    expect([finding.status, finding.fix ?? finding.found]).toEqual([status, expect.stringMatching(remedy)]);
  });

  test.each([[{ LOCOS_ONEDNN: scratchFolder() }], [{ ONEDNN_MAX_CPU_ISA: 'AVX512_CORE' }]])(
    'with %j, bf16 is refused with the remedy',
    async (env) => {
      const { code, stderr } = await startLocos(['detect', ...STUDY.slice(0, 8)], { env }).ended;
      expect([code, stderr]).toEqual([
        2,
        expect.stringMatching(
          /The CPU cannot run in bf16\. .*(conda install|Unset|AVX-512 BF16).* leave out --precision/,
        ),
      ]);
    },
  );
});

test.each([
  [64e9, '`precision: bf16` would be about twice as fast here.'],
  [24e9, '`precision: bf16` would be about twice as fast here, and would let the model fit in memory.'],
  [12e9, '`precision: bf16` would be about twice as fast here.'],
])('with %d bytes for 8 billion weights, the advice is "%s"', (bytes, advice) => {
  const sizes = { vocab_size: 151_936, hidden_size: 4096, intermediate_size: 12_288, num_hidden_layers: 36 };
  const architecture = shaped({ ...sizes, num_attention_heads: 32, num_key_value_heads: 8, head_dim: 128 });
  const backend = { device: 'cpu', precision: 'fp32', traits: { ...HOST_TRAITS, faster: { precision: 'bf16' } } };
  expect(adviceFor(architecture, { longestSequence: 1000 }, backend, bytes)).toBe(advice);
});

describe('with oneDNN', () => {
  beforeEach(({ skip }) => skip(!!noBf16, noBf16));

  test.each(readdirSync(join(FIXTURES, 'models')))(
    'a tiny %s errs no more than transformers in bf16',
    async (family) => {
      const expected = readJson(FIXTURES, 'models', family, 'expected.json');
      const model = await loadModel(tinyCheckpoint(family), inBf16());
      await expectNoWorseInBf16(model, expected, readJson(FIXTURES, 'bf16-errors.json')[family]);
    },
  );

  test('nor does a real model', { timeout: 900_000 }, async ({ skip }) => {
    skip(!process.env.LOCOS_ORACLE, "needs LOCOS_ORACLE, the oracle's output for it");
    const expected = readJson(process.env.LOCOS_ORACLE);
    await expectNoWorseInBf16(await loadModel(expected.model, inBf16(2)), expected, expected.bf16);
  });

  const cpu = withBf16(cpuDevice);

  test.each(readdirSync(join(FIXTURES, 'models')))('the start-up check passes it for a %s', async (family) => {
    const architecture = readArchitecture(readJson(FIXTURES, 'models', family, 'config.json'), family);
    const error = await matchDevice(cpu, { precision: 'bf16', threads: 1 }, cpu, architecture);
    expect(error).toBeLessThan(0.035);
  });

  test('and fails it with 5% more attention', async () => {
    const faulty = {
      ...cpu,
      async createBackend(settings) {
        const backend = await cpu.createBackend(settings);
        const steeper = (shape) => backend.attention({ ...shape, attentionScale: 1.05 * shape.attentionScale });
        return settings.precision === 'bf16' ? { ...backend, attention: steeper } : backend;
      },
    };
    await expect(matchDevice(faulty, { precision: 'bf16', threads: 1 }, faulty)).rejects.toThrow(
      'bf16 does not match fp32',
    );
  });

  /** The bits of the last row of a small layer, for each number of rows. */
  async function lastRows([outputs, inputs], counts, threads, resident) {
    const { embedding } = await writeRandomWeights(
      shaped({ vocab_size: outputs, hidden_size: inputs }),
      join(scratchFolder(), 'weights'),
    );
    const backend = await createOneDnnBackend(threads);
    const gain = noise('gain', inputs);
    function build(op, { x }) {
      const y = op.linear(op.rmsNorm(x, op.constant(gain), 1e-6), embedding);
      return { y: op.add(op.gate(y, y, 'silu'), op.gate(y, y, 'gelu_pytorch_tanh')), total: op.logSumExp(y) };
    }
    const subgraph = backend.subgraph({ inputs: { x: inputs }, build }, resident);
    const x = noise('rows', 600 * inputs);
    const found = [];
    for (const rows of counts) {
      await backend.memory.work(async () => {
        const { y, total } = await subgraph({ x: x.subarray(-rows * inputs) });
        found.push([...y.subarray(-outputs), total.at(-1)].join());
      });
    }
    await backend.close();
    return found;
  }

  // Shards, resumed runs and other limits of memory rest on this.
  test.each([[[61, 1100]], [[320, 2560]], [[2100, 8192]]])(
    "a row's bits depend on neither its batch, the threads nor streaming, with a weight of %j",
    async (shape) => {
      const found = await lastRows(shape, [1, 2, 9, 40, 129, 256, 257, 600], 1, true);
      found.push(...(await lastRows(shape, [1, 300], inspectOneDnn().amx ? 1 : 3, false)));
      expect(new Set(found).size).toBe(1);
      expect(found[0]).not.toMatch(/NaN/);
    },
  );

  test('nor on a library that sums a few rows in another order', async ({ onTestFinished }) => {
    const { matmul } = await vi.importActual('../packages/model-onednn/src/native/primitives');
    onTestFinished(() => vi.mocked(primitives.matmul).mockReset());
    vi.mocked(primitives.matmul).mockImplementation((engine, out, a, b) =>
      matmul(engine, out, a, b, a.dims[0] < 24 ? { scale: 1 + 2 ** -20 } : {}),
    );
    expect(new Set(await lastRows([64, 96], [1, 9, 24, 256, 257], 1, true)).size).toBe(1);
  });

  test('a request has the same bits alone, among others and on more threads', async () => {
    const requests = [300, 41, 170].map((length) => ({
      tokens: shuffled(range(0, length), length).map((value) => value % 50),
      continuation: { kind: 'greedy', maxTokens: 4, stop: 'turn' },
      watch: { sites: ALL_SITES, from: length - 1 },
    }));
    async function first(some, threads) {
      const model = await loadModel(tinyCheckpoint('gemma3'), inBf16(threads));
      const [{ steps, read }] = await runAll(model, some);
      const readings = await read([
        { site: 'resid', positions: [299] },
        { site: 'pattern', positions: [299], keys: { kind: 'whole' } },
      ]);
      return [steps, readings.map(({ values }) => values)];
    }
    expect(await first(requests, inspectOneDnn().amx ? 1 : 2)).toEqual(await first(requests.slice(0, 1), 1));
  });

  test('a study that is resumed, or shared out, has the bytes of a whole one', async () => {
    const [whole, resumed, shared] = [scratchFolder(), scratchFolder(), scratchFolder()];
    await runLocos(['run', ...STUDY, '--threads', 1, '--out', whole]);
    expect(readJson(whole, 'run.json')).toMatchObject({ device: 'cpu', precision: 'bf16' });
    await runLocos(['run', ...STUDY, '--threads', 1, '--out', resumed, '--shard', '1/2']);
    await runLocos(['run', ...STUDY, '--threads', 1, '--out', resumed]);
    await runLocos(['run', ...STUDY, '--threads', 2, '--out', shared, '--device', 'cpu,cpu']);
    expect(digestsOf(resumed)).toEqual(digestsOf(whole));
    expect(digestsOf(shared)).toEqual(digestsOf(whole));
  });
});
