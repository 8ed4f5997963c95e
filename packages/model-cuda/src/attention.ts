import { type AttentionShape, BYTES_PER_VALUE } from '@locos/transformer';
import { TYPES, type ValueType } from './arrays';
import { blockingEntries, type CardAttention } from './cache';
import { float } from './card';
import type { Workspace } from './memory';
import type { Source } from './native/nvrtc';
import { sourceOf } from './sources';

const SEQUENCE_ENTRIES = 7;
const NO_WINDOW = 2 ** 30;

export interface AttentionProgram {
  source: Source;
  threads: number;
  /** How many rows of queries a block of threads takes. */
  rows: number;
  sharedBytes: number;
}

/** Wider heads take smaller tiles, to fit a thread's registers and the 99 kB of shared memory of the smallest card. */
export function attentionProgram(headDim: number, type: ValueType): AttentionProgram {
  const valueBytes = BYTES_PER_VALUE[type];
  const PADDED = Math.ceil(headDim / 16) * 16;
  // The extra 16 bytes put neighbouring rows in different banks.
  const STRIDE = PADDED + 16 / valueBytes;
  const narrow = type === 'BF16' && PADDED <= 128;
  const [TILES, KEYS, WARPS] = narrow ? [2, 64, 4] : [1, 32, PADDED * valueBytes > 512 ? 2 : 4];
  const rows = 16 * TILES * WARPS;
  return {
    source: sourceOf('attention.cu', { TYPE: TYPES[type], DIM: headDim, PADDED, STRIDE, KEYS, WARPS, TILES }),
    threads: 32 * WARPS,
    rows,
    sharedBytes: (rows + 2 * KEYS) * STRIDE * valueBytes,
  };
}

/** One launch attends for every sequence of a pass. */
export function createAttend({ heap, type }: Workspace, shape: AttentionShape): CardAttention['attend'] {
  const { heads, kvHeads, headDim, windows, attentionScale } = shape;
  const group = heads / kvHeads;
  const { source, threads, rows, sharedBytes } = attentionProgram(headDim, type);
  const launch = heap.card.kernel(source, 'attend', sharedBytes);

  return async (queries, layer, sequences) => {
    const table: number[] = new Array(SEQUENCE_ENTRIES * sequences.length).fill(0);
    let [packed, longest] = [0, 0];
    sequences.forEach(({ positions: [first, end], cache, blockings }, index) => {
      const blocksAt = table.length;
      for (const { start, end, blocks } of cache) table.push(start, end, blocks[layer].keys, blocks[layer].values);
      const blockingsAt = table.length;
      table.push(...blockingEntries(blockings));
      [packed, first, end - first, blocksAt, cache.length, blockingsAt, (table.length - blockingsAt) / 4].forEach(
        (entry, place) => {
          table[SEQUENCE_ENTRIES * index + place] = entry;
        },
      );
      packed += end - first;
      longest = Math.max(longest, end - first);
    });
    const out = heap.floats(queries.length);
    const settings = [group, windows[layer] ?? NO_WINDOW, float(attentionScale * Math.LOG2E)];
    const tiles = Math.ceil((longest * group) / rows);
    launch([tiles, kvHeads, sequences.length], threads, out.address, queries.address, heap.table(table), ...settings);
    return out;
  };
}
