import { type Agreement, formatHead, type HeadScore, type Overlap, rankHeads } from '@locos/core';
import { kendall, rankBiasedOverlap, spearman } from '@locos/metrics';
import { sharedByDepth } from '@locos/metrics/internal';

/** The sizes of top set that are analysed, as far as the model has heads. */
export const TOP_KS: readonly number[] = [1, 2, 5, 10, 15, 20, 30, 50, 75, 100, 150, 200];

export interface Ranked {
  name: string;
  /** Best first, in the order in which they are ablated. */
  heads: HeadScore[];
}

export function ranked(name: string, scores: readonly HeadScore[]): Ranked {
  return { name, heads: rankHeads(scores) };
}

export function jaccard(shared: number, k: number): number {
  return shared / (2 * k - shared);
}

/** `total` is how many heads the model has; without it, `chance` is NaN. A k beyond the end of either ranking is left out. */
export function compareRankings(a: Ranked, b: Ranked, total = Number.NaN, ks: readonly number[] = TOP_KS): Agreement {
  const [namesA, namesB] = [a, b].map(({ heads }) => heads.map(formatHead));
  const inB = new Map(namesB.map((name, index) => [name, b.heads[index].score]));
  const x = a.heads.filter((_, index) => inB.has(namesA[index])).map(({ score }) => score);
  const y = namesA.flatMap((name) => inB.get(name) ?? []);
  const shared = sharedByDepth(namesA, namesB);
  const overlapAt = (k: number): Overlap => ({
    k,
    shared: shared[k - 1],
    jaccard: jaccard(shared[k - 1], k),
    chance: jaccard((k * k) / total, k),
    ...([a, b].some(({ heads }) => heads[k - 1].score === heads[k]?.score) && { tied: true }),
  });
  return {
    rankings: [a.name, b.name],
    common: x.length,
    spearman: spearman(x, y),
    kendall: kendall(x, y),
    rankBiasedOverlap: rankBiasedOverlap(shared),
    overlaps: ks.filter((k) => k <= shared.length).map(overlapAt),
  };
}
