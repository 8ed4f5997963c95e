import { type Blocking, countWithin, type ModelShape, range, type Span, visibleKeys } from '@locos/core';
import type { BlockRange, KvBlock, TappedQueries } from '@locos/transformer';

/** The score of a hidden key. It is finite, since GPUs need not keep infinities, and a row of them would give NaN. */
export const HIDDEN = -1e30;

export interface AttendedBlock<B> {
  block: B;
  /** The rows that each query sees; absent when every query sees them all. */
  visible?: Span[];
  /** Rows that some heads do not see, from any of the queries. It comes with `visible`. */
  blocked?: { heads: readonly number[]; rows: Span }[];
}

/** The blocks that the queries at `[first, end)` can see in a layer, masked where they see only part. */
export function visibleBlocks<B extends KvBlock>(
  shape: ModelShape,
  layer: number,
  cache: BlockRange<B>[],
  [first, end]: Span,
  blockings: Blocking[],
): AttendedBlock<B>[] {
  return cache.flatMap(({ blocks, start, end: filled }): AttendedBlock<B>[] => {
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

/** Visits each row of keys: its number, and the keys that it sees. */
export function eachRow(
  shape: ModelShape,
  { layer, positions }: TappedQueries<KvBlock>,
  visit: (row: number, visible: Span) => void,
): void {
  positions.forEach((position, step) => {
    const visible = visibleKeys(shape, layer, position);
    for (let head = 0; head < shape.heads; head++) visit(step * shape.heads + head, visible);
  });
}
