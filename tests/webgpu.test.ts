import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { cpuDevice, onnx, webGpuDevice } from '@locos/model-onnx';
import { checkBackend } from '@locos/transformer';
import { matchDevice } from '@locos/transformer/internal';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { createBackendOn } from '../packages/model-onnx/src/backend';
import { WEBGPU } from '../packages/model-onnx/src/runtime/providers';
import { startLocos } from './support/commands';
import { FIXTURES, readJson, relativeError, scratchFile, scratchFolder, tinyCheckpoint } from './support/fixtures';
import { loadModel } from './support/models';
import { compareWithOracle } from './support/parity';

const { hardware, problem } = webGpuDevice.inspect();
// biome-ignore lint/suspicious/noUndeclaredEnvVars: turbo does not run the tests
const onSoftware = /lvp/.test(process.env.VK_DRIVER_FILES ?? '');
beforeEach(({ skip }) => {
  skip(
    !onSoftware && (hardware.length === 0 || !!problem),
    'needs a GPU, or the software driver that .ci/run installs',
  );
});

test('WebGPU conforms, with resident and with streamed weights', async () => {
  const backend = await webGpuDevice.createBackend({ threads: 1 });
  await expect(checkBackend(backend).finally(backend.close)).resolves.toBeUndefined();
});

async function expectParity(family, settings) {
  const expected = readJson(FIXTURES, 'models', family, 'expected.json');
  const model = await loadModel(tinyCheckpoint(family), settings);
  const { errors, tokens } = await compareWithOracle(model, expected);
  await model.close();
  expect(model.device).toBe('webgpu');
  for (const [name, error] of Object.entries(errors)) expect(error, name).toBeLessThan(1e-4);
  for (const [name, output] of Object.entries(tokens)) expect(output, name).toEqual(expected[name].tokens);
}

test.each(readdirSync(join(FIXTURES, 'models')))('a tiny %s matches transformers on WebGPU', (family) =>
  expectParity(family, { createBackend: () => webGpuDevice.createBackend({ threads: 1 }) }),
);

test('so it does with weights that are sliced and left in their files, over many small blocks', () =>
  expectParity('gemma3', {
    async createBackend() {
      const backend = await createBackendOn({ ...WEBGPU, sliceValues: 700, queryHeadsPerCall: 16 }, 1);
      return { ...backend, subgraph: (definition) => backend.subgraph(definition, false) };
    },
    limits: { blockSize: 9, passRows: 30 },
  }));

test('the command gives the scores of the CPU, and records the device', async () => {
  const data = scratchFile('mine.csv', 'context,needle,question,answer\nSo. Mira ran.,Mira ran.,Who?,Mira\n');
  const args = [
    'detect',
    '--model',
    tinyCheckpoint('qwen3'),
    '--answers',
    'forced',
    '--benchmark',
    'trials',
    '--data',
    data,
  ];
  const [gpu, cpu] = await Promise.all(
    ['webgpu', 'cpu'].map((device) => startLocos([...args, '--scorer', 'locos', '--device', device, '--json']).ended),
  );
  expect(gpu.stderr).toMatch(/^Running on webgpu.* in fp32\. It matched the CPU/m);
  const scoresOf = ({ stdout }) => JSON.parse(stdout).scores.locos.map(({ score }) => score);
  expect(JSON.parse(gpu.stdout).run).toMatchObject({ device: 'webgpu', precision: 'fp32' });
  expect(relativeError(scoresOf(gpu), scoresOf(cpu))).toBeLessThan(1e-4);
});

test('an operator without a WebGPU kernel is an error, not a detour through the CPU', async () => {
  const createBackend = () => createBackendOn({ ...WEBGPU, complete: true }, 1);
  await expect(matchDevice({ ...webGpuDevice, createBackend }, {}, cpuDevice)).rejects.toThrow('fallback to CPU');
});

test('auto prefers the CPU to a software driver, even where the system shows a GPU', async ({ skip }) => {
  skip(!onSoftware, 'needs the software driver');
  vi.stubEnv('XDG_CACHE_HOME', scratchFolder());
  const inspect = vi.spyOn(webGpuDevice, 'inspect').mockReturnValue({ hardware: ['virtio'] });
  onTestFinished(() => {
    inspect.mockRestore();
    vi.unstubAllEnvs();
  });
  const notes = [];
  const handle = await onnx().open({ model: tinyCheckpoint('llama'), onNote: (text) => notes.push(text) }, {});
  const model = await handle.load({ longestSequence: 100 });
  await model.close();
  expect(model.device).toBe('cpu');
  expect(notes[0]).toMatch(/^Passed over webgpu \(virtio\)\. It was timed at 0\./);
});
