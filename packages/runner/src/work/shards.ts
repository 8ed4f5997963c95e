import { sum } from '@locos/core';
import { createMeter, type Piece } from './stage';

export const MAX_SHARDS = 10_000;

export interface Shard {
  /** From 0. */
  index: number;
  count: number;
}

function fill(pieces: Piece[], capacity: number): Piece[][] {
  const shares: Piece[][] = [];
  let [meter, load] = [createMeter(), Infinity];
  for (const piece of pieces) {
    load += meter(piece);
    if (load > capacity) {
      meter = createMeter();
      load = meter(piece);
      shares.push([]);
    }
    shares[shares.length - 1].push(piece);
  }
  return shares;
}

/** Cuts the pieces into `count` runs, so that stems stay together and the longest run, stems included, is least. */
export function cutIntoShares(pieces: Piece[], count: number): Piece[][] {
  let [low, high] = [0, Math.ceil(sum(pieces.map((piece) => createMeter()(piece))))];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (fill(pieces, middle).length <= count) high = middle;
    else low = middle + 1;
  }
  const shares = fill(pieces, high);
  return Array.from({ length: count }, (_, index) => shares[index] ?? []);
}
