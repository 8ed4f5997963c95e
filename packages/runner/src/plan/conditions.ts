import { type Condition, listConditions } from '@locos/ablation';
import { consensusSets } from '@locos/analysis';
import { allHeads, type Head, type HeadGrid, type HeadScore, rankHeads } from '@locos/core';
import type { SweepOutline } from './manifest';

export interface SweepCondition extends Condition {
  top?: number;
}

/** Every set of heads that a sweep ablates. Without the study's `scores`, stand-ins that are only good for counting. */
export function conditionsOf(
  { rankings, consensus, controls }: Pick<SweepOutline, 'rankings' | 'consensus' | 'controls'>,
  grid: HeadGrid,
  scores?: Record<string, HeadScore[]>,
): SweepCondition[] {
  const headsOf = (wanted: string): Head[] =>
    rankings.find(({ name }) => name === wanted)?.heads ?? (scores ? rankHeads(scores[wanted]) : allHeads(grid));
  const ranked = rankings.map(({ name, ks }) => ({ name, ks, heads: headsOf(name) }));
  const sets = consensus?.ks.flatMap((top) => {
    const [a, b] = consensus.rankings.map((name) => ({ name, heads: headsOf(name) }));
    return consensusSets(a, b, top).map((set) => ({ ...set, top }));
  });
  return [...listConditions(grid, ranked, controls), ...(sets ?? []).filter(({ heads }) => heads.length > 0)];
}
