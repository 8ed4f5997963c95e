// The sets of heads that a sweep ablates. They are known only once the study's own heads have been scored.

import { CONTROL_RULES } from '@locos/ablation/internal';
import { consensusSets } from '@locos/analysis';
import {
  type AblationRow,
  allHeads,
  formatHead,
  type Grouping,
  type Head,
  type HeadGrid,
  type HeadScore,
  rankHeads,
  sum,
} from '@locos/core';
import { headsOfGroup, rankGroups } from '@locos/core/internal';
import type { SweepManifest } from './manifest';

export interface HeadSet extends Pick<AblationRow, 'kind' | 'k' | 'unit' | 'seed' | 'top' | 'controlOf'> {
  name: string;
  heads: Head[];
  /** The heads that the set is named for, where it is all the others that are ablated. */
  kept?: Head[];
}

/** A set before its KV groups, if it is of those, are spelt out as heads. */
type Choice = Omit<HeadSet, 'k'>;

/** By ranking. */
export type Scores = Record<string, HeadScore[]>;

/** `heads` are best first, and `ks` says how many of them to ablate. */
interface Ranking extends Pick<HeadSet, 'kind' | 'name' | 'heads'> {
  ks: readonly number[];
}

function without(heads: Head[], taken: Head[]): Head[] {
  const names = new Set(taken.map(formatHead));
  return heads.filter((head) => !names.has(formatHead(head)));
}

/** Best first. Undefined for a ranking whose detection scored no trial. */
export function rankedHeads({ rankings }: SweepManifest, wanted: string, scores: Scores): Head[] | undefined {
  return rankings.find(({ name }) => name === wanted)?.heads ?? (scores[wanted] && rankHeads(scores[wanted]));
}

/** The minimal set leads, and the rankings are ablated at its size. */
function besideMinimal(rankings: Ranking[], found: Head[]): Ranking[] {
  if (found.length === 0) return [];
  const ks = [found.length];
  return [
    { kind: 'minimal', name: 'minimal', ks, heads: [...found, ...without(rankings[0].heads, found)] },
    ...rankings
      .filter(({ heads }) => heads.length >= found.length)
      .map((ranking) => (ranking.kind === 'listed' ? ranking : { ...ranking, ks })),
  ];
}

function controlSets({ kinds, ks, seeds }: SweepManifest['controls'], lead: Ranking, grid: HeadGrid): Choice[] {
  return kinds.flatMap((name) => {
    const { isDrawn, isMatched, pick } = CONTROL_RULES[name];
    return ks.flatMap((k) =>
      seeds.slice(0, isDrawn ? undefined : 1).map((seed) => ({
        kind: 'control' as const,
        name,
        seed: isDrawn ? seed : undefined,
        controlOf: isMatched ? lead.name : undefined,
        heads: pick({ grid, ranking: lead.heads, k, seed }),
      })),
    );
  });
}

function consensusOf(sweep: SweepManifest, rankingOf: (name: string) => Head[] | undefined): Choice[] {
  const { rankings = [], ks = [] } = sweep.consensus ?? {};
  const [a, b] = rankings.map((name) => ({ name, heads: rankingOf(name) ?? [] }));
  if (!a?.heads.length || !b.heads.length) return [];
  return ks
    .flatMap((top) => consensusSets(a, b, top).map((set) => ({ ...set, kind: 'consensus' as const, top })))
    .filter(({ heads }) => heads.length > 0);
}

/** Each ranking's top k, then the controls, which are matched to the first ranking, then the consensus sets. */
export function headSetsOf(sweep: SweepManifest, shape: HeadGrid & Grouping, scores: Scores): HeadSet[] {
  const { controls, minimal, keep, byGroup } = sweep;
  const grid = byGroup ? { layers: shape.layers, heads: shape.kvHeads } : shape;
  const rankingOf = (name: string): Head[] | undefined =>
    byGroup && name !== 'listed'
      ? (sweep.rankings.find((ranking) => ranking.name === name)?.groups ??
        (scores[name] && rankGroups(scores[name], shape)))
      : rankedHeads(sweep, name, scores);
  const scored = sweep.rankings.flatMap(({ name, ks }): Ranking[] => {
    const heads = rankingOf(name);
    return heads ? [{ kind: name === 'listed' ? 'listed' : 'ranking', name, ks, heads }] : [];
  });
  const rankings = minimal ? besideMinimal(scored, minimal.found ?? []) : scored;
  const [lead] = rankings;
  // The controls were planned for the first ranking. Another can stand in for it only if it ranks every head.
  const hasControls =
    lead && (scored[0].name === sweep.rankings[0].name || scored[0].heads.length === grid.layers * grid.heads);
  const sets = [
    ...rankings.flatMap(({ ks, heads, ...labels }) => ks.map((k) => ({ ...labels, heads: heads.slice(0, k) }))),
    ...(hasControls ? controlSets(minimal ? { ...controls, ks: [...lead.ks] } : controls, lead, grid) : []),
    ...consensusOf(sweep, rankingOf),
  ].map((set): HeadSet => {
    const counted = { ...set, k: set.heads.length };
    if (!byGroup || set.kind === 'listed') return counted;
    return { ...counted, unit: 'kv-group', heads: set.heads.flatMap((group) => headsOfGroup(group, shape)) };
  });
  return keep ? sets.map((set) => ({ ...set, kept: set.heads, heads: without(allHeads(shape), set.heads) })) : sets;
}

/** How many sets `headSetsOf` gives at most, which can be known before any head is scored. */
export function countHeadSets({ rankings, controls, consensus, minimal }: SweepManifest): number {
  const atEachK = sum(controls.kinds.map((name) => (CONTROL_RULES[name].isDrawn ? controls.seeds.length : 1)));
  const tops = minimal ? 1 + rankings.length : sum(rankings.map(({ ks }) => ks.length));
  return tops + atEachK * (minimal ? 1 : controls.ks.length) + 3 * (consensus?.ks.length ?? 0);
}
