import { cpus, homedir } from 'node:os';
import { join } from 'node:path';
import { hashOf, z } from '@locos/core';
import { makeOnce, readJsonFile, writeWhole } from '@locos/core/internal';
import { type Device, deviceUnavailable, withBackend } from './device';

/** The margin that a GPU needs. It wins less on the rest of the network than on the one product that is timed. */
const LEAST_SPEED_UP = 1.5;

const resultSchema = z.object({ speedUp: z.number() });

/**
 * Throws unless `device` is clearly faster than `reference` with all its cores. Stored work is keyed by device, so the
 * choice must not waver with the machine's load: the first timing on this kind of machine stands.
 */
export async function assertFaster(device: Device, hardware: string[], reference: Device): Promise<void> {
  const folder = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'locos');
  const processors = cpus().map(({ model }) => model);
  const path = join(folder, `${device.name}-${hashOf(hardware, processors).slice(0, 12)}.json`);
  await makeOnce(path, async () => {
    const speedOf = (timed: Device): Promise<number> => withBackend(timed, {}, (backend) => backend.measureSpeed());
    const speedUp = (await speedOf(device)) / (await speedOf(reference));
    await writeWhole(path, JSON.stringify({ hardware, speedUp }));
  });
  const { speedUp } = await readJsonFile(path, resultSchema);
  if (speedUp >= LEAST_SPEED_UP) return;
  throw deviceUnavailable(
    `It was timed at ${speedUp.toPrecision(2)} times the CPU's speed, and needs ${LEAST_SPEED_UP}. Delete ${path} to time it again, or give \`device: ${device.name}\`.`,
  );
}
