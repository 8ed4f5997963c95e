import type { Precision } from '@locos/core';
import type { Backend } from '../backend';

export interface Presence {
  /** The name of each card or processor that the system shows. */
  hardware: string[];
  /** What keeps them from being used, and how to get it. */
  problem?: string;
}

export interface BackendSettings {
  /** Which of several cards. */
  index?: number;
  precision?: Precision;
  threads?: number;
  memory?: number;
}

/** A kind of hardware that a model can run on. */
export interface Device {
  /** As `--device` names it. */
  name: string;
  /** The first is its default. */
  precisions: readonly Precision[];
  /** `name:N` picks one of its cards. */
  numbered?: boolean;
  /** It may be a weak GPU, or a driver that computes on the CPU, so `auto` times it before taking it. */
  mayBeSlow?: boolean;
  /** Quick and silent on a machine without the device, and never throws. */
  inspect(): Presence;
  /** Throws a `UserError` that says what is missing. */
  createBackend(settings: BackendSettings): Promise<Backend>;
}

export async function withBackend<T>(
  device: Device,
  settings: BackendSettings,
  task: (backend: Backend) => Promise<T>,
): Promise<T> {
  const backend = await device.createBackend(settings);
  try {
    return await task(backend);
  } finally {
    await backend.close();
  }
}
