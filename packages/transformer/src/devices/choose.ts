import { type ModelSettings, UserError } from '@locos/core';
import type { Backend } from '../backend/contract';
import type { Architecture } from '../checkpoint/architecture';
import type { Device } from './device';
import { deviceUnavailable } from './device';
import { matchDevice } from './match';
import type { NamedDevice } from './parse-devices';
import { assertFaster } from './speed-test';

export interface DeviceList {
  /** The devices to choose from, the fastest first. */
  devices: readonly Device[];
  /** The CPU, which in its default precision is what all else must match. It is chosen only if it is among the `devices`. */
  reference: Device;
}

type Settings = Omit<ModelSettings, 'model'>;

/** An error as a sentence or two. A driver's own message may run to many lines, so only its first is taken. */
export function reasonOf(error: unknown): string {
  const { message } = error instanceof Error ? error : new Error(String(error));
  return UserError.isInstance(error) ? message : `${message.trim().split('\n')[0].replace(/\.$/, '')}.`;
}

async function start(
  { name, device, index }: NamedDevice,
  reference: Device,
  { precision = device.precisions[0], threads, memory, onNote }: Settings,
  architecture?: Architecture,
): Promise<Backend> {
  const settings = { index, precision, threads, memory };
  if (device === reference && precision === reference.precisions[0]) return device.createBackend(settings);
  const error = await matchDevice(device, settings, reference, architecture);
  const backend = await device.createBackend(settings);
  const { hardware } = device.inspect();
  const card = device.numbered ? hardware[index ?? 0] : hardware.join(' or ');
  const label = `${name}${card ? ` (${card})` : ''}`;
  onNote?.(
    `Running on ${label} in ${precision}. It matched ${device === reference ? reference.precisions[0] : 'the CPU'} on a small case, to ${error.toExponential(1)}.`,
  );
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
    const named = { name: device.name, device };
    if (device === reference) {
      if (!precision || precision === device.precisions[0]) onNote?.(`Running on the CPU in ${device.precisions[0]}.`);
      return start(named, reference, settings);
    }
    const { hardware, problem } = device.inspect();
    try {
      if (problem || hardware.length === 0) throw deviceUnavailable(problem ?? 'This machine shows no such GPU.');
      if (device.mayBeSlow) await assertFaster(device, hardware, reference);
      return await start(named, reference, settings, architecture);
    } catch (error) {
      reasons.push(`${device.name}: ${reasonOf(error)}`);
      if (hardware.length > 0) onNote?.(`Passed over ${device.name} (${hardware.join(', ')}). ${reasonOf(error)}`);
    }
  }
  throw deviceUnavailable(`No device can run the model${precision ? ` in ${precision}` : ''}. ${reasons.join(' ')}`);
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
    const problem = `\`device: ${named.name}\` cannot be used. ${reasonOf(cause)}`;
    const instead = `\`device: ${list.reference.name}\``;
    const advice = problem.includes(instead) ? '' : ` To do without it, give ${instead}.`;
    throw new UserError(problem + advice, {
      code: UserError.isInstance(cause) ? cause.code : 'unavailable',
      setting: 'device',
      cause,
    });
  });
}
