import { badSetting } from '@locos/core';
import { type ModelChoice, openModel } from '@locos/runner';
import type { Device } from '@locos/transformer';
import { devicesOf, parseDevices } from '@locos/transformer/internal';
import { asksForGpus } from './jobs';

export interface TaskDevice {
  device?: string;
  /** The device, if it is one that Slurm must be asked for. */
  gpu?: Device;
}

/** Tasks are given a device by name: left to choose, those on different nodes could differ, and would never merge. */
export async function taskDevice(choice: ModelChoice, sbatch?: string[]): Promise<TaskDevice> {
  const { adapter, precision, device: given = 'auto' } = choice;
  const devices = devicesOf(adapter)?.devices;
  if (!devices) return { device: choice.device };
  if (/[:,]/.test(given)) {
    throw badSetting(
      'device',
      `Slurm gives each task one GPU of its own choosing, so submit cannot take --device ${given}. Give --device ${given.split(/[:,]/)[0]}, and as many --shards as you want devices.`,
    );
  }
  const able = devices.filter(({ precisions }) => !precision || precisions.includes(precision));
  const wantsGpu = precision === 'bf16' || asksForGpus(sbatch);
  const likeliest = able.find(({ gpu = false }) => gpu === wantsGpu) ?? able[0] ?? devices[0];
  const [{ name, device }] = parseDevices({ device: given === 'auto' ? likeliest.name : given }, devices);
  // This refuses what the adapter lacks, and starts no device.
  await openModel({ ...choice, device: name });
  return { device: name, gpu: device.gpu ? device : undefined };
}
