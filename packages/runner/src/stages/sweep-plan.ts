import { parse } from 'node:path';
import { CONTROLS, type Condition, type Controls, listConditions, type Ranking } from '@locos/ablation';
import {
  allHeads,
  assertHeadsExist,
  formatHead,
  type HeadGrid,
  type HeadScore,
  range,
  rankHeads,
  UserError,
  unique,
} from '@locos/core';
import { assertSameGrid, type HeadFile, readHeadFile } from '@locos/heads';
import type { AblationSettings } from '../settings';

const DEFAULT_KS = [1, 5, 10, 20];
const BRIEF_KS = { others: [5, 10], controls: [10] };
const DEFAULT_CONTROL_SEEDS = 3;
const RESERVED_NAMES = ['none', 'no-needle', 'listed', ...CONTROLS];

export interface SweepPlan {
  files: { path: string; file: HeadFile }[];
  controls: Controls;
  /** How many conditions there will be. */
  size: number;
  /** Takes the scores of the study's own scorers, by name. */
  conditions(scores: Record<string, HeadScore[]>): Condition[];
}

function freeName(wanted: string, taken: string[]): string {
  let name = wanted;
  for (let copy = 2; taken.includes(name) || RESERVED_NAMES.includes(name); copy++) name = `${wanted}-${copy}`;
  return name;
}

/** Checks everything about a sweep that can be checked before a model runs. */
export async function planSweep(
  settings: AblationSettings,
  grid: HeadGrid,
  scorers: string[],
  seed: number,
): Promise<SweepPlan> {
  const { files: paths = [], listed, ks, brief, controlSeeds = DEFAULT_CONTROL_SEEDS } = settings;
  const files = await Promise.all(paths.map(async (path) => ({ path, file: await readHeadFile(path) })));
  const sources = scorers.map((name) => ({ name, heads: allHeads(grid) }));
  for (const { path, file } of files) {
    assertSameGrid(file, grid, path);
    const name = freeName(
      typeof file.meta.scorer === 'string' ? file.meta.scorer : parse(path).name,
      sources.map((source) => source.name),
    );
    sources.push({ name, heads: rankHeads(file.scores) });
  }

  /** Defaults shrink to fit a small model; values that the user gave never do. */
  const ksFor = (available: number, briefly?: number[]): number[] => {
    if (ks) return unique(ks).sort((a, b) => a - b);
    const possible = DEFAULT_KS.filter((k) => k <= available);
    const few = possible.filter((k) => !brief || !briefly || briefly.includes(k));
    return few.length > 0 ? few : possible;
  };
  const rankings: Ranking[] = sources.map((source, index) => ({
    ...source,
    ks: ksFor(source.heads.length, index > 0 ? BRIEF_KS.others : undefined),
  }));
  if (listed) {
    assertHeadsExist(listed, grid, '--head');
    const heads = [...new Map(listed.map((head) => [formatHead(head), head])).values()];
    rankings.push({ name: 'listed', heads, ks: [heads.length] });
  }
  const [first] = rankings;
  if (!first)
    throw new UserError('There are no heads to ablate. Name a file with --heads, or heads with --head 12-3,14-0.');

  const ranksAll = first.name !== 'listed' && first.heads.length === grid.layers * grid.heads;
  const controls = {
    kinds: unique(settings.controls ?? CONTROLS.filter((kind) => kind !== 'bottom' || ranksAll)),
    ks: first.name === 'listed' ? first.ks : ksFor(first.heads.length, BRIEF_KS.controls),
    seeds: range(seed, seed + controlSeeds),
  };
  const conditions = (scores: Record<string, HeadScore[]>): Condition[] =>
    listConditions(
      grid,
      rankings.map((ranking) =>
        Object.hasOwn(scores, ranking.name) ? { ...ranking, heads: rankHeads(scores[ranking.name]) } : ranking,
      ),
      controls,
    );
  return { files, controls, size: conditions({}).length, conditions };
}
