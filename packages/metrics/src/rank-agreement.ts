import { groupBy, range, sum } from '@locos/core';
import { averageRanks } from '@locos/core/internal';

/** The weight of each depth relative to the one before it. */
const PERSISTENCE = 0.9;

/** Null where either list has fewer than two different values. */
export function spearman(a: readonly number[], b: readonly number[]): number | null {
  const [x, y] = [a, b].map((values) => averageRanks(values).map((rank) => rank - (values.length - 1) / 2));
  const dot = (u: number[], v: number[]): number => sum(u.map((value, index) => value * v[index]));
  const scale = Math.sqrt(dot(x, x) * dot(y, y));
  return scale > 0 ? dot(x, y) / scale : null;
}

const pairsOf = (count: number): number => (count * (count - 1)) / 2;
const untiedPairs = (values: readonly number[]): number =>
  pairsOf(values.length) - sum(groupBy(values, (value) => value).map(({ length }) => pairsOf(length)));

/** Tau-b, in n log n steps. Null where either list has fewer than two different values. */
export function kendall(a: readonly number[], b: readonly number[]): number | null {
  const scale = Math.sqrt(untiedPairs(a) * untiedPairs(b));
  if (!(scale > 0)) return null;
  const places = averageRanks(b).map((rank) => Math.floor(rank) + 1);
  // A Fenwick tree, which counts by their place in `b` the items that are lower in `a`.
  const tree = new Uint32Array(b.length + 1);
  const seenUpTo = (place: number): number => (place > 0 ? tree[place] + seenUpTo(place & (place - 1)) : 0);
  const order = range(0, a.length).sort((i, j) => a[i] - a[j]);
  let [balance, seen] = [0, 0];
  for (const equals of groupBy(order, (index) => a[index])) {
    for (const index of equals) balance += seenUpTo(places[index] - 1) - (seen - seenUpTo(places[index]));
    for (const index of equals) for (let at = places[index]; at < tree.length; at += at & -at) tree[at]++;
    seen += equals.length;
  }
  return balance / scale;
}

/** Element i is how many items two orders share among their first i + 1, down to the end of the shorter. */
export function sharedByDepth<T>(a: ArrayLike<T>, b: ArrayLike<T>): number[] {
  const seen = new Set<T>();
  return range(0, Math.min(a.length, b.length)).map((index) => 2 * (index + 1) - seen.add(a[index]).add(b[index]).size);
}

/** The extrapolated form of Webber, Moffat and Zobel, from the counts of `sharedByDepth`. */
export function rankBiasedOverlap(shared: readonly number[]): number {
  const shares = shared.map((count, index) => count / (index + 1));
  const weighted = sum(shares.map((share, index) => PERSISTENCE ** index * share));
  return Math.min(1, (1 - PERSISTENCE) * weighted + PERSISTENCE ** shares.length * shares[shares.length - 1]);
}
