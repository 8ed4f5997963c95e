import type { Estimate, HeadScore, StoredResults } from './results';

/** How far two rankings agree. */
export interface Agreement {
  rankings: [string, string];
  /** How many heads both score. */
  common: number;
  /** Over those heads; null where one gives them all the same score. */
  spearman: number | null;
  kendall: number | null;
  rankBiasedOverlap: number;
  overlaps: Overlap[];
}

/** What two rankings' top k have in common. */
export interface Overlap {
  k: number;
  shared: number;
  jaccard: number;
  /** The Jaccard index expected of unrelated rankings. */
  chance: number;
  /** Set where the cut falls among heads of equal score, so that which of them are in the top k is arbitrary. */
  tied?: true;
  /** The Jaccard index when the needles are resampled. */
  resampled?: Estimate;
}

export interface RankingAnalysis {
  /** The share of the top k that is still there when the needles are resampled. Empty for a single needle. */
  stability: { k: number; kept: Estimate }[];
  /** The mean of each KV group's heads; `head` is the group. */
  groups: HeadScore[];
  /** How many KV groups the top k lie in, and that over the most that they could. */
  coverage: { k: number; groups: number; coverage: number }[];
  /** For the top heads, the share of their contribution from the needle that comes from other tokens than the one written. */
  otherTokenShare?: { head: string; share: number }[];
}

/** Names the rows of one ranking, or of one control over all its seeds, in two experiments that both ablated it. */
interface Series {
  heads: string;
  /** `undefined` is the main experiment. */
  experiments: [nonLiteral: string | undefined, other: string | undefined];
}

/** Damage is the share of the unablated score that was lost. */
export interface Dissociation extends Series {
  /** `score` is the damage to retrieval less that to the control, whose accuracy is `control`. */
  points: { k: number; top?: number; score: Estimate; control: Estimate }[];
  bestK: number;
}

export interface DamageContrast extends Series {
  points: { k: number; top?: number; nonLiteral: Estimate; literal: Estimate }[];
}

/** The contents of `analysis.json`. */
export interface Analysis {
  rankings: Record<string, RankingAnalysis>;
  agreement: Agreement[];
  dissociation: Dissociation[];
  damage: DamageContrast[];
}

export interface StudyResults extends StoredResults {
  analysis: Analysis;
}
