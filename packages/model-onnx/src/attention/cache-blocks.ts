import type { ModelShape } from '@locos/core';
import type { AttendedBlock } from '@locos/host';
import type { KvBlock } from '@locos/transformer';

/** A KV block in the machine's memory. Each array is laid out as [kvHeads, capacity, headDim]. */
export interface HostBlock extends KvBlock {
  keys: Float32Array;
  values: Float32Array;
}

export type Attended = AttendedBlock<HostBlock>;

export function allocateBlock({ kvHeads, headDim }: ModelShape, capacity: number): HostBlock {
  const size = kvHeads * capacity * headDim;
  return { keys: new Float32Array(size), values: new Float32Array(size), capacity };
}

/** Copies [rows, kvHeads, headDim] into a block's [kvHeads, capacity, headDim], from row `at` on. */
export function writeRows(
  { kvHeads, headDim }: ModelShape,
  target: Float32Array,
  at: number,
  rows: Float32Array,
): void {
  const capacity = target.length / (kvHeads * headDim);
  for (let from = 0, row = at; from < rows.length; row++) {
    for (let head = 0; head < kvHeads; head++, from += headDim) {
      target.set(rows.subarray(from, from + headDim), (head * capacity + row) * headDim);
    }
  }
}
