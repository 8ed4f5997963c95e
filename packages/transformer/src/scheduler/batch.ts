import { groupBy, type Span, sum } from '@locos/core';
import type { DeviceArray, Memory } from '../backend/contract';
import { type Chunk, endOf, type Segment } from './segment';

/** Segments that have computed the same thing so far, and the position from which their rows are still wanted. */
export interface Group {
  chunk: Chunk;
  members: Segment[];
  from: number;
}

/** The groups of one forward pass. Their rows are packed, so that the dense parts chunk as one product. */
export type Batch = Group[];

const rowCount = ({ chunk, from }: Group): number => endOf(chunk) - from;

export const positionsOf = ({ chunk, from }: Group): Span => [from, endOf(chunk)];

export function batchOf(segments: Segment[]): Batch {
  return groupBy(segments, ({ chunk }) => chunk).map((members) => {
    const [{ chunk }] = members;
    return { chunk, members, from: chunk.start };
  });
}

/** Each group's part of a packed array, without a copy. */
export function unpack(batch: Batch, packed: DeviceArray): DeviceArray[] {
  const width = packed.length / sum(batch.map(rowCount));
  let offset = 0;
  return batch.map((group) => {
    offset += rowCount(group) * width;
    return packed.subarray(offset - rowCount(group) * width, offset);
  });
}

export function rowsFrom(group: Group, rows: DeviceArray, position: number): DeviceArray {
  return rows.subarray((Math.max(0, position - group.from) * rows.length) / rowCount(group));
}

/** Replaces each group by narrower or smaller ones, or by none, and repacks the arrays to match. */
export function regroup(
  memory: Memory,
  batch: Batch,
  arrays: DeviceArray[],
  replace: (group: Group) => Group[],
): [Batch, ...DeviceArray[]] {
  const parts = batch.flatMap((old, index) => replace(old).map((group) => ({ group, old, index })));
  const unchanged = ({ group, old, index }: (typeof parts)[number], place: number): boolean =>
    index === place && group.from === old.from;
  if (parts.length === batch.length && parts.every(unchanged)) return [batch, ...arrays];
  const repacked = arrays.map((packed) => {
    const rows = unpack(batch, packed);
    return memory.concat(parts.map(({ group, old, index }) => rowsFrom(old, rows[index], group.from)));
  });
  return [parts.map(({ group }) => group), ...repacked];
}
