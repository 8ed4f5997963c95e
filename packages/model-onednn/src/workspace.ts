import type { Scratch } from '@locos/host';
import type { Engine } from './native/engine';
import { copy } from './native/primitives';
import { flat, type Values } from './native/tensor';

export interface Workspace {
  engine: Engine;
  scratch: Scratch;
}

/** The values in bf16, in scratch unless they are so already. */
export function rounded({ engine, scratch }: Workspace, values: Values): Uint16Array {
  if (values instanceof Uint16Array) return values;
  const halves = scratch.takeHalves(values.length);
  copy(engine, flat(halves), flat(values));
  return halves;
}
