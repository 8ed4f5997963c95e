import { type Blocking, countWithin, type ModelShape, range, type Span, visibleKeys } from '@locos/core';
import type { BlockRange, KvBlock } from '@locos/transformer';

/** A KV block in the machine's memory. Each array is laid out as [kvHeads, capacity, headDim]. */
export interface HostBlock extends KvBlock {
  keys: Float32Array;
  values: Float32Array;
}

export interface AttendedBlock {
  block: HostBlock;
  /** The rows that each query sees; absent when every query sees them all. */
  visible?: Span[];
  /** Rows that some heads do not see, from any of the queries. It comes with `visible`. */
  blocked?: { heads: readonly number[]; rows: Span }[];
}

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

/** The blocks that the queries at `[first, end)` can see in a layer, masked where they see only part. */
export function visibleBlocks(
  shape: ModelShape,
  layer: number,
  cache: BlockRange<HostBlock>[],
  [first, end]: Span,
  blockings: Blocking[],
): AttendedBlock[] {
  return cache.flatMap(({ blocks, start, end: filled }): AttendedBlock[] => {
    const block = blocks[layer];
    const rowsSeenBy = (position: number): Span => {
      const [from, to] = visibleKeys(shape, layer, position);
      return [Math.max(from, start) - start, Math.max(Math.min(to, filled), start) - start];
    };
    const [earliest, latest] = [rowsSeenBy(first), rowsSeenBy(end - 1)];
    if (earliest[0] >= latest[1]) return [];
    const blocked = blockings
      .filter(({ block: keys }) => countWithin([keys], [start, filled]) > 0)
      .map(({ heads, block: [from, to] }) => ({
        heads,
        rows: [Math.max(from, start) - start, Math.min(to, filled) - start] as const,
      }));
    const whole = latest[0] === 0 && earliest[1] === block.capacity && blocked.length === 0;
    return [whole ? { block } : { block, visible: range(first, end).map(rowsSeenBy), blocked }];
  });
}
