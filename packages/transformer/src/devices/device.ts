import { type ModelSettings, type Precision, UserError } from '@locos/core';
import type { Backend } from '../backend/contract';

export interface Presence {
  /** The name of each card or processor that the system shows. */
  hardware: string[];
  /** What keeps them from being used, and how to get it. */
  problem?: string;
}

export interface BackendSettings extends Pick<ModelSettings, 'precision' | 'threads' | 'memory'> {
  /** Which of several cards. */
  index?: number;
}

/** A kind of hardware that a model can run on. */
export interface Device {
  /** Its name in the setting `device`. */
  name: string;
  /** The precisions that it has, of which the first is its default. */
  precisions: readonly Precision[];
  /** Whether a cluster must be asked for a GPU to have it. */
  gpu?: boolean;
  /** Whether the setting `memory` limits memory of its own, and not the machine's. */
  ownMemory?: boolean;
  /** Whether `name:N` picks one of its cards. */
  numbered?: boolean;
  /** Whether `auto` must time it first: it may be a weak GPU, or a driver that computes on the CPU. */
  mayBeSlow?: boolean;
  /** What this machine has of it. It is quick and silent where there is none, and never throws. */
  inspect(): Presence;
  /** Starts it, or throws a `UserError` that says what is missing. */
  createBackend(settings: BackendSettings): Promise<Backend>;
}

/** The error for a device that is missing, or does not work. */
export function deviceUnavailable(message: string, cause?: unknown): UserError {
  return new UserError(message, { code: 'unavailable', setting: 'device', cause });
}

export async function withBackend<T>(
  device: Device,
  settings: BackendSettings,
  task: (backend: Backend) => Promise<T>,
): Promise<T> {
  const backend = await device.createBackend(settings);
  return task(backend).finally(() => backend.close());
}
