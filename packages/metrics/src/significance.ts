import { range, sum } from '@locos/core';
import { largest } from '@locos/core/internal';
import erfc from '@stdlib/math-base-special-erfc';
import tCdf from '@stdlib/stats-base-dists-t-cdf';
import { type Draws, membersOf, spreadOfNewDraw } from './intervals';

/** Up to this many clusters that changed, every pattern of signs is counted. */
const MOST_EXACT = 24;
/** Sums that differ by less than this share of their terms' size differ by rounding alone. */
const ROUNDING = 1e-12;

/** The sums of `values` under every choice of signs, in ascending order. */
function signedSums(values: readonly number[]): Float64Array {
  const sums = new Float64Array(2 ** values.length);
  for (const [index, value] of values.entries()) {
    const filled = 2 ** index;
    for (let at = 0; at < filled; at++) {
      sums[filled + at] = sums[at] - value;
      sums[at] += value;
    }
  }
  return sums.sort();
}

/** Pairs the sums of two halves, which takes 2^(n/2) steps in place of 2^n. */
function shareReaching(values: readonly number[], threshold: number): number {
  const half = values.length >> 1;
  const [left, right] = [signedSums(values.slice(0, half)), signedSums(values.slice(half))];
  let [count, first] = [0, right.length];
  for (const total of left) {
    while (first > 0 && total + right[first - 1] >= threshold) first--;
    count += right.length - first;
  }
  return count / 2 ** values.length;
}

/**
 * The two-sided p of paired `differences`, from flipping the sign of whole clusters. Unlike a t test, it stays above
 * zero when every cluster changes alike: n such clusters give 2 / 2^n.
 */
export function signFlipTest(differences: readonly number[], clusters: readonly string[]): number {
  const slack = ROUNDING * sum(differences.map(Math.abs));
  const totals = membersOf(clusters)
    .map((trials) => sum(trials.map((trial) => differences[trial])))
    .filter((total) => Math.abs(total) > slack);
  const observed = Math.abs(sum(totals));
  if (observed <= slack) return 1;
  if (totals.length <= MOST_EXACT) return Math.min(1, 2 * shareReaching(totals, observed - slack));
  // Counts move in steps, for which the least total is the continuity correction.
  const corrected = observed + largest(totals.map((total) => -Math.abs(total)));
  const p = erfc(Math.max(0, corrected) / Math.sqrt(2 * sum(totals.map((total) => total ** 2))));
  return Math.max(p, Number.MIN_VALUE);
}

/**
 * The two-sided p that `value` is one more of `draws`, by the t test for a single new observation. Testing it against
 * their mean would not do: any one set of heads differs from the average set.
 */
export function newDrawTest(value: number, draws: Draws): number {
  const gap = Math.abs(value - sum(draws.scores) / draws.scores.length);
  if (gap <= ROUNDING * Math.abs(value)) return 1;
  return 2 * tCdf(-gap / spreadOfNewDraw(draws), draws.scores.length - 1);
}

/** Holm's step-down correction, in the order given. */
export function holm(ps: readonly number[]): number[] {
  const adjusted = [...ps];
  let floor = 0;
  for (const [rank, index] of range(0, ps.length)
    .sort((a, b) => ps[a] - ps[b])
    .entries()) {
    floor = Math.max(floor, Math.min(1, (ps.length - rank) * ps[index]));
    adjusted[index] = floor;
  }
  return adjusted;
}
