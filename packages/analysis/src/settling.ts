// When a detection may stop. Trials are drawn at random, without replacement, from all that it could run.
import type { HeadMatrix, StableTop } from '@locos/core';
import { unique } from '@locos/core/internal';
import { clusteredMeans, ENOUGH_CLUSTERS } from '@locos/metrics/internal';

const FIRST_LOOK = 32;
const GROWTH = 1.5;

/** After how many of `total` draws the top is looked at. Each look spends an equal part of the risk. */
export function looksAmong(total: number): number[] {
  const looks: number[] = [];
  for (let draws = FIRST_LOOK; draws < total; draws = Math.ceil(draws * GROWTH)) looks.push(draws);
  return looks;
}

export interface Sample {
  /** The scores of the trials that passed, and the draw that each came in. */
  matrices: HeadMatrix[];
  draws: string[];
  /** How many draws were made, with those that failed, and how many there are. */
  made: number;
  total: number;
}

/**
 * Whether at least `share` of the sample's top k are in the top k of all the draws. If more than m of them were not,
 * m + 1 heads left out would each truly match m + 1 that are in. That cannot be once the (m + 1)th lowest lower bound
 * inside is above the (m + 1)th highest upper bound outside, unless some head's bound is wrong on the one side that
 * matters for it. So the risk is divided among heads and looks.
 */
export function hasSettled({ matrices, draws, made, total }: Sample, { k, share, confidence }: StableTop): boolean {
  if (unique(draws).length < ENOUGH_CLUSTERS) return false;
  const tail = (1 - confidence) / (looksAmong(total).length * matrices[0].length);
  const unseen = Math.sqrt(1 - made / total);
  const ranked = clusteredMeans(matrices, draws, tail)
    .map(({ mean, high }) => ({ mean, margin: unseen * (Number(high) - mean) }))
    .sort((a, b) => b.mean - a.mean);
  const lows = ranked.slice(0, k).map(({ mean, margin }) => mean - margin);
  const highs = ranked.slice(k).map(({ mean, margin }) => mean + margin);
  // 0.28 * 25 is a little over 7 in floating point.
  const misses = k - Math.ceil(share * k - 1e-9);
  return lows.sort((a, b) => a - b)[misses] > (highs.sort((a, b) => b - a)[misses] ?? -Infinity);
}
