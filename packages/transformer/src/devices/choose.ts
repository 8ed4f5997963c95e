import { type ModelSettings, UserError } from '@locos/core';
import type { Backend } from '../backend';
import type { Architecture } from '../checkpoint/architecture';
import type { Device } from './device';
import { matchDevice } from './match';
import type { NamedDevice } from './parse-devices';
import { assertFaster } from './speed-test';

export interface DeviceList {
  /** Fastest first. */
  devices: readonly Device[];
  /** The CPU, which the others must match. It is chosen only if it is among the `devices`. */
  reference: Device;
}

type Settings = Omit<ModelSettings, 'model'>;

/** A driver's own message may run to many lines. */
export function reasonOf(error: unknown): string {
  const { name, message } = error instanceof Error ? error : new Error(String(error));
  return name === 'UserError' ? message : `${message.trim().split('\n')[0].replace(/\.$/, '')}.`;
}

async function start(
  { device, index }: NamedDevice,
  reference: Device,
  { precision = device.precisions[0], threads, memory, onNote }: Settings,
  architecture?: Architecture,
): Promise<Backend> {
  const settings = { index, precision, threads, memory };
  if (device === reference) return device.createBackend(settings);
  const error = await matchDevice(device, settings, reference, architecture);
  const backend = await device.createBackend(settings);
  const { hardware } = device.inspect();
  const card = device.numbered ? hardware[index ?? 0] : hardware.join(' or ');
  const label = `${device.name}${index === undefined ? '' : `:${index}`}${card ? ` (${card})` : ''}`;
  onNote?.(`Running on ${label} in ${precision}. It matched the CPU on a small case, to ${error.toExponential(1)}.`);
  return backend;
}

async function startFastest(
  { devices, reference }: DeviceList,
  settings: Settings,
  architecture?: Architecture,
): Promise<Backend> {
  const { precision, onNote } = settings;
  const reasons: string[] = [];
  for (const device of devices.filter(({ precisions }) => !precision || precisions.includes(precision))) {
    if (device === reference) {
      onNote?.(`Running on the CPU in ${precision ?? device.precisions[0]}.`);
      return start({ device }, reference, settings);
    }
    const { hardware, problem } = device.inspect();
    try {
      if (problem || hardware.length === 0) throw new UserError(problem ?? 'This machine shows no such GPU.');
      if (device.mayBeSlow) await assertFaster(device, hardware, reference);
      return await start({ device }, reference, settings, architecture);
    } catch (error) {
      reasons.push(`${device.name}: ${reasonOf(error)}`);
      if (hardware.length > 0) onNote?.(`Passed over ${device.name} (${hardware.join(', ')}). ${reasonOf(error)}`);
    }
  }
  throw new UserError(`No device can run the model${precision ? ` in ${precision}` : ''}. ${reasons.join(' ')}`);
}

/** Starts the `named` device, or else the fastest, once it has matched the CPU on a miniature of the model. */
export async function chooseBackend(
  list: DeviceList,
  named: NamedDevice | undefined,
  settings: Settings,
  architecture?: Architecture,
): Promise<Backend> {
  if (!named) return startFastest(list, settings, architecture);
  return start(named, list.reference, settings, architecture).catch((cause) => {
    if (named.device === list.reference) throw cause;
    const problem = `--device ${settings.device} cannot be used. ${reasonOf(cause)}`;
    const advice = problem.includes('--device cpu') ? '' : ' To do without it, give --device cpu.';
    throw new UserError(problem + advice, { cause });
  });
}
