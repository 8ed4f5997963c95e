import { type Condition, listConditions, type Ranking } from '@locos/ablation';
import { consensusSets } from '@locos/analysis';
import { allHeads, formatHead, type Head, type HeadGrid, type HeadScore, rankHeads } from '@locos/core';
import type { SweepOutline } from './manifest';

export interface SweepCondition extends Condition {
  top?: number;
  /** The heads that the condition is named for, where it is all the others that are ablated. */
  kept?: Head[];
}

type Sweep = Pick<SweepOutline, 'rankings' | 'consensus' | 'controls' | 'keep'> & { minimal?: { found?: Head[] } };
type Scores = Record<string, HeadScore[]>;

function without(heads: Head[], taken: Head[]): Head[] {
  const names = new Set(taken.map(formatHead));
  return heads.filter((head) => !names.has(formatHead(head)));
}

/** Best first. Undefined for a ranking whose detection scored no trial. */
export function rankedHeads({ rankings }: Sweep, wanted: string, grid: HeadGrid, scores?: Scores): Head[] | undefined {
  const given = rankings.find(({ name }) => name === wanted)?.heads;
  return given ?? (scores ? scores[wanted] && rankHeads(scores[wanted]) : allHeads(grid));
}

/** The minimal set leads, and the rankings and controls are ablated at its size. */
function besideMinimal(rankings: Ranking[], found = rankings[0].heads.slice(0, 1)): Ranking[] {
  if (found.length === 0) return [];
  const ks = [found.length];
  return [
    { name: 'minimal', ks, heads: [...found, ...without(rankings[0].heads, found)] },
    ...rankings
      .filter(({ heads }) => heads.length >= found.length)
      .map((ranking) => (ranking.name === 'listed' ? ranking : { ...ranking, ks })),
  ];
}

/** Every set of heads that a sweep ablates. Without the study's `scores`, stand-ins that are only good for counting. */
export function conditionsOf(sweep: Sweep, grid: HeadGrid, scores?: Scores): SweepCondition[] {
  const { rankings, consensus, controls, minimal, keep } = sweep;
  const withHeads = <T extends { name: string }>(named: T[]): (T & { heads: Head[] })[] =>
    named.flatMap((ranking) => {
      const heads = rankedHeads(sweep, ranking.name, grid, scores);
      return heads ? [{ ...ranking, heads }] : [];
    });
  const present = withHeads(rankings);
  const ranked = minimal ? besideMinimal(present, minimal.found) : present;
  // The controls were planned for the first ranking. Another can stand in for it only if it ranks every head.
  const controlled = present[0]?.name === rankings[0].name || present[0]?.heads.length === grid.layers * grid.heads;
  const matched = {
    ...controls,
    kinds: controlled && ranked.length > 0 ? controls.kinds : [],
    ks: minimal ? ranked[0]?.ks : controls.ks,
  };
  const [a, b] = withHeads(consensus?.rankings.map((name) => ({ name })) ?? []);
  const sets = b && consensus?.ks.flatMap((top) => consensusSets(a, b, top).map((set) => ({ ...set, top })));
  const conditions = [
    ...listConditions(grid, ranked, matched),
    ...(sets ?? []).filter(({ heads }) => heads.length > 0),
  ];
  return keep
    ? conditions.map((condition) => ({
        ...condition,
        kept: condition.heads,
        heads: without(allHeads(grid), condition.heads),
      }))
    : conditions;
}
