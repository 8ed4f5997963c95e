import { type Blocking, countWithin, type ModelShape, range, type Span, visibleKeys } from '@locos/core';
import type { AttendedBlock, CacheBlock } from '../backend';

/**
 * Consecutive positions of a sequence, in one block for each layer. A sequence's cache is a list of stretches, so
 * sequences share rows by pointing at the same blocks, and a row is written once and never moved.
 */
export interface Stretch {
  blocks: CacheBlock[];
  /** The position of each block's first row. */
  start: number;
  /** Rows from this position on are unwritten, or belong to another sequence. */
  end: number;
}

export function cacheBytesPerToken({ layers, kvHeads, headDim }: ModelShape): number {
  return 2 * layers * kvHeads * headDim * Float32Array.BYTES_PER_ELEMENT;
}

export function allocateBlock({ kvHeads, headDim }: ModelShape, capacity: number): CacheBlock {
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
  cache: Stretch[],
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
