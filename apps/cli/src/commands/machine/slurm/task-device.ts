import { UserError } from '@locos/core';
import { type ModelChoice, openModel } from '@locos/runner';
import { ADAPTERS } from '../../../plugins/built-in-adapters';
import { asksForGpus } from './jobs';

export interface TaskDevice {
  device?: string;
  /** The device again, if it is one of ours that Slurm must be asked for. */
  gpu?: string;
}

/** Tasks are given a device by name: left to choose, those on different nodes could differ, and would never merge. */
export async function taskDevice(choice: ModelChoice, sbatch?: string[]): Promise<TaskDevice> {
  const { adapter, precision, device: given = 'auto' } = choice;
  if (!ADAPTERS.includes(adapter)) return { device: choice.device };
  if (/[:,]/.test(given)) {
    throw new UserError(
      `Slurm gives each task one GPU of its own choosing, so submit cannot take --device ${given}. Give --device ${given.split(/[:,]/)[0]}, and as many --shards as you want devices.`,
    );
  }
  const wantsCuda = adapter.name === 'cuda' || precision === 'bf16' || asksForGpus(sbatch);
  const device = given === 'auto' ? (wantsCuda ? 'cuda' : 'cpu') : given;
  // This refuses what the adapter lacks, and starts no device.
  await openModel({ ...choice, device });
  return { device, gpu: device === 'cpu' ? undefined : device };
}
