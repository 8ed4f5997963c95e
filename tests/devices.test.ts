import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '@locos/core';
import { mapValues } from '@locos/core/internal';
import { cpuDevice, createOnnxBackend } from '@locos/model-onnx';
import { deviceAdapter } from '@locos/transformer';
import { matchDevice, parseDevices } from '@locos/transformer/internal';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { checkGpu } from '../apps/cli/src/commands/machine/doctor/gpu';
import { linuxGpus } from '../packages/model-onnx/src/devices';
import { readArchitecture } from '../packages/transformer/src/checkpoint/architecture';
import { miniatureOf } from '../packages/transformer/src/devices/miniature';
import { FIXTURES, readJson, scratchFolder, tinyCheckpoint } from './support/fixtures';
import { folderWith } from './support/folders';

beforeEach(() => void vi.stubEnv('XDG_CACHE_HOME', scratchFolder()));
afterEach(() => void vi.unstubAllEnvs());

/** A GPU that is the CPU's backend with some members replaced. */
const fakeGpu = (change = () => ({}), description = {}) => ({
  name: 'gpu',
  precisions: ['fp32'],
  inspect: () => ({ hardware: ['Fake 1'] }),
  async createBackend({ precision, index }) {
    const backend = await createOnnxBackend(1);
    return { ...backend, device: description.name ?? 'gpu', precision, ...change(backend, index) };
  },
  ...description,
});
const withAttention = (change) => (backend) => ({
  attention(shape) {
    const kernels = backend.attention(shape);
    return { ...kernels, ...change(kernels) };
  },
});
const withShape = (change) => (backend) => ({
  attention: (shape) => backend.attention({ ...shape, ...change(shape) }),
});
const scaled = (name, factor, when = () => true) =>
  withAttention((kernels) => ({
    [name]: async (...args) => (await kernels[name](...args)).map((value) => (when(...args) ? value * factor : value)),
  }));
const decodes = (_queries, _layer, [{ positions }]) => positions[1] - positions[0] === 1;

const toBf16 = (values) =>
  new Float32Array(new Uint32Array(values.slice().buffer).map((bits) => (bits + 0x8000) & 0xffff0000).buffer);
/** Rounds all that goes into and comes out of a subgraph, the residual stream too. */
const rounding = (backend) => ({
  subgraph(...args) {
    const subgraph = backend.subgraph(...args);
    return async (inputs) => mapValues(await subgraph(mapValues(inputs, toBf16)), toBf16);
  },
});

describe('the small case', () => {
  test("keeps a large model's heads, windows and RoPE in two small layers", () => {
    const sizes = { num_attention_heads: 32, num_key_value_heads: 16, head_dim: 128, sliding_window: 1024 };
    const large = readArchitecture({ model_type: 'gemma3_text', ...sizes }, '');
    const { ropes, ...small } = miniatureOf(large);
    expect(small).toMatchObject({ layers: 2, heads: 4, kvHeads: 2, headDim: 128, windows: [70, null] });
    expect(small.norms).toEqual(large.norms);
    expect(ropes.map(({ rope_theta }) => rope_theta)).toEqual([10_000, 1_000_000]);
  });

  test.each([
    ['attention that is 0.1% off', scaled('attend', 1.001)],
    ['attention that is wrong only in decoding', scaled('attend', 1.001, decodes)],
    ['attention that gives NaN', scaled('attend', Number.NaN, decodes)],
    ['a window that is one key too wide', withShape(({ windows }) => ({ windows: windows.map((w) => w && w + 1) }))],
    ['a wrong pattern tap', scaled('pattern', 1.001)],
    ['a wrong contribution tap', scaled('contributions', 1.001)],
    ['interventions that are dropped', ({ memory }) => ({ memory: { ...memory, overwrite() {} } })],
    [
      'blocked keys that are seen',
      withAttention(({ attend }) => ({
        attend: (queries, layer, sequences) =>
          attend(
            queries,
            layer,
            sequences.map((sequence) => ({ ...sequence, blockings: [] })),
          ),
      })),
    ],
    ['bf16 that is passed off as fp32', rounding],
  ])('catches %s', async (_, change) => {
    await expect(matchDevice(fakeGpu(change), {}, cpuDevice)).rejects.toThrow(/does not match|not finite/);
  });

  test.each(['gemma3', 'olmo3', 'qwen2'])('in bf16, %s passes with rounding and fails with 5% more', async (family) => {
    const architecture = readArchitecture(readJson(FIXTURES, 'models', family, 'config.json'), family);
    const match = (fault) => {
      const device = fakeGpu((backend) => ({ ...rounding(backend), ...fault(backend) }), { precisions: ['bf16'] });
      return matchDevice(device, {}, cpuDevice, architecture);
    };
    expect(await match(() => ({}))).toBeGreaterThan(1e-3);
    await expect(match(scaled('attend', 1.05, decodes))).rejects.toThrow('does not match');
    const sharper = withShape(({ attentionScale }) => ({ attentionScale: 1.05 * attentionScale }));
    await expect(match(sharper)).rejects.toThrow('does not match');
  });
});

const wrong = scaled('attend', 1.05);
const absent = { inspect: () => ({ hardware: [], problem: 'No driver.' }) };
const card = { name: 'card', numbered: true, precisions: ['bf16', 'fp32'] };

describe('the choice', () => {
  const model = tinyCheckpoint('llama');
  const open = (devices, settings) =>
    deviceAdapter({ name: 'test', description: 'test', devices, reference: cpuDevice }).open(settings, {});
  async function choose(gpus, settings = {}) {
    const notes = [];
    const handle = await open([...gpus, cpuDevice], { model, threads: 1, ...settings, onNote: notes.push.bind(notes) });
    const { device, precision, close } = await handle.load({ longestSequence: 100 });
    await close();
    return { device, precision, notes };
  }

  test('takes the first device that matches, and says why one before it was passed over', async () => {
    const lacking = { name: 'bare', inspect: () => ({ hardware: ['Bare 1'], problem: 'Install its library.' }) };
    expect(await choose([fakeGpu(undefined, lacking), fakeGpu(wrong), fakeGpu(undefined, card)])).toEqual({
      device: 'card',
      precision: 'bf16',
      notes: [
        'Passed over bare (Bare 1). Install its library.',
        expect.stringMatching(/^Passed over gpu \(Fake 1\)\. It does not match the CPU/),
        expect.stringMatching(/^Running on card \(Fake 1\) in bf16\. It matched/),
      ],
    });
  });

  test('starts no driver on a machine without its GPU', async () => {
    const createBackend = vi.fn();
    const { device, notes } = await choose([fakeGpu(undefined, { ...absent, createBackend })]);
    expect([device, notes, createBackend.mock.calls]).toEqual(['cpu', ['Running on the CPU in fp32.'], []]);
  });

  test.each([
    ['gpu', 1e15, 1],
    ['cpu', 1, 1e15],
  ])('stays with the %s after one timing, whatever a later one would say', async (device, first, later) => {
    const timed = (speed) => [fakeGpu(() => ({ measureSpeed: async () => speed }), { mayBeSlow: true })];
    expect((await choose(timed(first))).device).toBe(device);
    expect((await choose(timed(later))).device).toBe(device);
    expect(readdirSync(join(process.env.XDG_CACHE_HOME, 'locos'))).toHaveLength(1);
  });

  test('takes a named card in the precision asked for, and fails where that card is wrong', async () => {
    const cards = [fakeGpu((backend, index) => (index === 1 ? wrong(backend) : {}), card)];
    expect(await choose(cards, { device: 'card:0', precision: 'fp32' })).toMatchObject({ precision: 'fp32' });
    await expect(choose(cards, { device: 'card:1' })).rejects.toThrow(
      /card:1` cannot be used.*not match.*`device: cpu`/,
    );
  });

  test('passes on what a named device lacks, and never settles for another precision', async () => {
    const createBackend = () => Promise.reject(new UserError('Install its library.'));
    const broken = [fakeGpu(undefined, { ...card, createBackend })];
    await expect(choose(broken, { device: 'card' })).rejects.toThrow('cannot be used. Install its library.');
    await expect(choose(broken, { precision: 'bf16' })).rejects.toThrow('in bf16. card: Install its library.');
  });

  test('shares a study only between cards of one model', async () => {
    const cards = [fakeGpu(undefined, { ...card, inspect: () => ({ hardware: ['A', 'B', 'A'] }) })];
    await expect(open(cards, { model, device: 'card:0,card:1' })).rejects.toThrow('mixes A with B');
    expect(parseDevices({ device: 'card:0, card:2' }, cards)).toEqual([
      { name: 'card:0', device: cards[0], index: 0 },
      { name: 'card:2', device: cards[0], index: 2 },
    ]);
  });

  test.each([
    [{ device: 'tpu' }, '`device` has no "tpu". Choose from auto, card, card:N, cpu.'],
    [{ device: ',' }, 'has no ""'],
    [{ device: 'cpu:0' }, 'has no "cpu:0"'],
    [{ device: 'card:-1' }, 'has no "card:-1"'],
    [{ device: 'card:0,1' }, 'has no "1"'],
    [{ device: 'cpu', precision: 'bf16' }, 'cpu has no bf16'],
    [{ precision: 'bf16' }, 'needs card, which this machine lacks'],
    [{ device: 'cpu,card' }, 'one kind of device'],
    [{ device: 'cpu,'.repeat(65) }, 'at most 64'],
    [{ device: 'auto,auto' }, 'one kind of device'],
    [{ device: ' Card:0, card:1,' }, '`device: card:0,card:1` names several devices'],
  ])('refuses %o before it looks for the model', async (settings, message) => {
    const devices = [fakeGpu(undefined, { ...card, ...absent }), cpuDevice];
    await expect(open(devices, { model: join(scratchFolder(), 'missing'), ...settings })).rejects.toMatchObject({
      message: expect.stringContaining(message),
      setting: settings.precision ? 'precision' : 'device',
    });
  });
});

test('doctor tells a GPU that matches from one that is absent, unusable, wrong or slow', async () => {
  const lacking = { inspect: () => ({ hardware: ['Fake 1'], problem: 'Install it.' }) };
  const slow = fakeGpu(() => ({ measureSpeed: async () => 1 }), { mayBeSlow: true });
  const findings = [];
  for (const device of [
    fakeGpu(undefined, card),
    fakeGpu(wrong, absent),
    fakeGpu(wrong, lacking),
    fakeGpu(wrong),
    slow,
  ])
    findings.push(await checkGpu(device));
  expect(findings).toMatchObject([
    { status: 'ok', facts: { matched: true, errors: { 'card:0 bf16': 0, 'card:0 fp32': 0 } } },
    { status: 'ok', found: 'no GPU for it: No driver.' },
    { status: 'note', fix: 'Install it.' },
    { status: 'note', fix: expect.stringContaining('does not match'), facts: { matched: false } },
    { status: 'note', fix: expect.stringContaining('auto passes it over'), facts: { matched: true } },
  ]);
});

test("Linux's GPUs are its render nodes", () => {
  const uevent = 'DRIVER=amdgpu\nPCI_CLASS=30000\nPCI_ID=1002:73BF\n';
  const files = { 'dev/dri/card0': '', 'dev/dri/renderD128': '', 'sys/class/drm/renderD128/device/uevent': uevent };
  expect(linuxGpus(folderWith(files))).toEqual(['amdgpu 1002:73BF']);
  expect(linuxGpus(folderWith({ 'dev/dri/card0': '' }))).toEqual([]);
});
