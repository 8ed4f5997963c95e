import { mkdtempDisposable, realpath } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Precision } from '@locos/core';
import { type Architecture, readArchitecture } from '../checkpoint/architecture';
import { type BackendSettings, type Device, deviceUnavailable, withBackend } from './device';
import { miniatureOf, writeRandomWeights } from './miniature';
import { runSmallCase } from './small-case';

/** The largest error allowed. Rounding to bf16 gives about 1%, and an error of 5% in attention must not pass for it. */
const BOUNDS: Record<Precision, number> = { fp32: 1e-4, bf16: 0.035 };

/** The architecture to try when no model is named: Qwen3's heads, with a window. */
const typicalArchitecture = (): Architecture =>
  readArchitecture(
    {
      model_type: 'qwen3',
      ...{ vocab_size: 1, hidden_size: 1, intermediate_size: 1 },
      ...{ num_hidden_layers: 2, num_attention_heads: 8, num_key_value_heads: 2 },
      ...{ use_sliding_window: true, max_window_layers: 1 },
    },
    'The small case',
  );

/** |actual - expected| / |expected|. A NaN or another length is an infinite error. */
function relativeDistance(actual: ArrayLike<number> | undefined, expected: ArrayLike<number>): number {
  if (actual?.length !== expected.length) return Infinity;
  let [distance, size] = [0, 0];
  for (let index = 0; index < expected.length; index++) {
    distance += (actual[index] - expected[index]) ** 2;
    size += expected[index] ** 2;
  }
  return Number.isNaN(distance) ? Infinity : distance && Math.sqrt(distance / size);
}

/**
 * Runs a miniature of the model on `device` and on `reference`, and resolves to the largest error. It throws if the
 * device does not start or the error is past the bound of its precision.
 */
export async function matchDevice(
  device: Device,
  settings: BackendSettings,
  reference: Device,
  architecture = typicalArchitecture(),
): Promise<number> {
  const { precision = device.precisions[0] } = settings;
  const miniature = miniatureOf(architecture);
  await using folder = await mkdtempDisposable(join(await realpath(tmpdir()), 'locos-'));
  const weights = await writeRandomWeights(miniature, join(folder.path, 'weights'));
  const [actual, expected] = [
    await withBackend(device, { ...settings, precision }, (backend) => runSmallCase(miniature, weights, backend)),
    await withBackend(reference, { threads: 1 }, (backend) => runSmallCase(miniature, weights, backend)),
  ];
  const { what, error } = expected
    .map(({ what, values }, index) => ({ what, error: relativeDistance(actual[index]?.values, values) }))
    .reduce((worst, next) => (next.error > worst.error ? next : worst));
  if (error <= BOUNDS[precision]) return error;
  const [problem, remedy] =
    device === reference
      ? [`The CPU in ${precision} does not match ${reference.precisions[0]}`, 'Leave out `precision`']
      : ['It does not match the CPU', 'Update its driver'];
  throw deviceUnavailable(
    `${problem} on a small case: the error in ${what} is ${error.toExponential(1)}, and ${precision} ` +
      `allows ${BOUNDS[precision].toExponential(1)}. ${remedy}.`,
  );
}
