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

/**
 * The kernel's tile sizes. A block of threads has WARPS warps of 16 queries and takes KEYS keys at a time; TOGETHER blocks share a processor.
 * Wider heads take less, to fit a thread's registers and the 99 kB of shared memory of the smallest card.
 */
function tilingOf(rowBytes: number, type: ValueType, hopper: boolean): Record<'WARPS' | 'KEYS' | 'TOGETHER', number> {
  if (hopper) return { WARPS: 8, KEYS: 64, TOGETHER: rowBytes <= 256 ? 2 : 1 };
  if (type === 'BF16')
    return rowBytes <= 256 ? { WARPS: 8, KEYS: 32, TOGETHER: 2 } : { WARPS: 4, KEYS: 32, TOGETHER: 1 };
  return { WARPS: rowBytes <= 512 ? 4 : 2, KEYS: 16, TOGETHER: 1 };
}

export function attentionProgram(
  headDim: number,
  type: ValueType,
  capability: number,
  capped = false,
): AttentionProgram {
  const valueBytes = BYTES_PER_VALUE[type];
  const hopper = capability === 90 && type === 'BF16' && headDim % 64 === 0;
  const PADDED = Math.ceil(headDim / 16) * 16;
  // Of a row in shared memory. Where rows are not swizzled, 16 more bytes put neighbours in different banks.
  const STRIDE = hopper ? PADDED : PADDED + 16 / valueBytes;
  const tiling = tilingOf(PADDED * valueBytes, type, hopper);
  const rows = 16 * tiling.WARPS;
  return {
    source: sourceOf('attention.cu', {
      TYPE: TYPES[type],
      HOPPER: Number(hopper),
      CAPPED: Number(capped),
      DIM: headDim,
      PADDED,
      STRIDE,
      ...tiling,
    }),
    threads: 32 * tiling.WARPS,
    rows,
    sharedBytes: (rows + 4 * tiling.KEYS) * STRIDE * valueBytes,
  };
}

/** Attention, as one launch for every sequence of a pass. */
export function createAttend({ heap, type }: Workspace, shape: AttentionShape): CardAttention['attend'] {
  const { heads, kvHeads, headDim, windows, attentionScale, scoreCap = 0 } = shape;
  const group = heads / kvHeads;
  const { source, threads, rows, sharedBytes } = attentionProgram(
    headDim,
    type,
    heap.card.facts.capability,
    scoreCap > 0,
  );
  const launch = heap.card.kernel(source, 'attend', sharedBytes);

  return async (queries, layer, sequences, rounded) => {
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
    const input = queries.type === type ? queries : heap.floats(queries.length, type);
    if (input !== queries) heap.card.convert(input.start, type, queries.address, 'F32', input.length);
    const out = heap.floats(queries.length, rounded ? type : 'F32');
    const arrays = [out.start, TYPES[out.type], input.start];
    const settings = [
      group,
      windows[layer] ?? NO_WINDOW,
      float(attentionScale * Math.LOG2E),
      float(scoreCap / attentionScale),
    ];
    const tiles = Math.ceil((longest * group) / rows);
    launch([tiles, kvHeads, sequences.length], threads, ...arrays, heap.table(table), ...settings);
    return out;
  };
}
