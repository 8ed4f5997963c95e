// Shards need only a shared folder. Each marks the rounds that it has finished, and merging reads the marks.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  hashOf,
  largest,
  mean,
  RESULT_FORMAT,
  range,
  readJsonFile,
  type StudyResults,
  UserError,
  writeWhole,
  z,
} from '@locos/core';
import { withStudy } from './load-study';
import { finishStudy, summariseDetections } from './output/finish-study';
import { awaitsDetection, type Manifest } from './plan/manifest';
import type { StudySettings } from './settings';
import { cutIntoShares, MAX_SHARDS, type Shard } from './work/shards';
import { type Piece, tokensOf } from './work/stage';
import { UnitStore } from './work/unit-store';

const PLAN_PATH = 'shards/plan.json';
const MOST_NAMED = 20;

interface ShardPlan {
  count: number;
  manifest: Manifest;
}

export interface Round {
  /** From 1. A study that ablates the heads it finds has two, and every shard runs once in each. */
  round: number;
  rounds: number;
}

/** What names a plan leaves out the version of Node, in which machines may differ. */
function marksOf(
  out: string,
  { count, manifest }: ShardPlan,
): { pathOf(round: number, index: number): string; missing(round: number): number[] } {
  const folder = join(out, 'shards', hashOf(count, { ...manifest.run, versions: undefined }, manifest.experiments));
  const pathOf = (round: number, index: number): string => join(folder, `${round}-${index}.done`);
  return { pathOf, missing: (round) => range(0, count).filter((index) => !existsSync(pathOf(round, index))) };
}

const roundsOf = (manifest: Manifest): number => (awaitsDetection(manifest) ? 2 : 1);

function assertShard({ index, count }: Shard): void {
  if (Number.isInteger(index) && Number.isInteger(count) && index >= 0 && index < count && count <= MAX_SHARDS) return;
  throw new UserError(
    `There is no shard ${index}/${count}. Write I/N, with I from 0 to N - 1 and N at most ${MAX_SHARDS}.`,
  );
}

/** Does one shard's part of the first round that is not complete. */
export async function runShard(settings: StudySettings, shard: Shard): Promise<Round> {
  assertShard(shard);
  const { index, count } = shard;
  const shareOf = (pieces: Piece[]): Piece[] => cutIntoShares(pieces, count)[index];
  return withStudy(settings, async ({ manifest, schedule, store, perform }) => {
    const marks = marksOf(settings.out, { count, manifest });
    const rounds = roundsOf(manifest);
    const round = marks.missing(1).length > 0 ? 1 : rounds;
    await writeWhole(join(settings.out, PLAN_PATH), JSON.stringify({ count, manifest }));

    // A later round checks the earlier one's share too, so that running the shards again repairs any damage.
    const first = shareOf([...schedule.detections, ...schedule.baselines]);
    const sweepsOf = async (): Promise<Piece[]> => {
      const sweeps = shareOf(schedule.sweeps(rounds === 2 ? (await summariseDetections(manifest, store)).scores : {}));
      return [...schedule.neededBy(sweeps), ...sweeps];
    };
    await perform(first, round === rounds ? shareOf(schedule.sweeps()) : []);
    if (round === rounds) await perform(await sweepsOf());
    await writeWhole(marks.pathOf(round, index), '');
    return { round, rounds };
  });
}

export interface ShardEstimate {
  count: number;
  /** For each round: the tokens of its mean and of its longest shard, and what one process would compute alone. */
  rounds: { mean: number; longest: number; unsharded: number }[];
}

/** Checks a study, fetches its model once for all shards, and says how evenly each count of shards would be loaded. */
export async function planShards(settings: StudySettings, counts: number[]): Promise<ShardEstimate[]> {
  for (const count of counts) assertShard({ index: 0, count });
  return withStudy(settings, async ({ manifest, schedule }) => {
    const parts = [[...schedule.detections, ...schedule.baselines], schedule.sweeps()];
    return counts.map((count) => {
      const [first, second] = parts.map((pieces) => cutIntoShares(pieces, count).map(tokensOf));
      const rounds =
        roundsOf(manifest) === 2
          ? [
              { loads: first, pieces: parts[0] },
              { loads: second, pieces: parts[1] },
            ]
          : [{ loads: first.map((load, index) => load + second[index]), pieces: parts.flat() }];
      return {
        count,
        rounds: rounds.map(({ loads, pieces }) => ({
          mean: mean(loads),
          longest: largest(loads),
          unsharded: tokensOf(pieces),
        })),
      };
    });
  });
}

const planSchema = z.object({
  count: z.int().min(1).max(MAX_SHARDS),
  manifest: z.custom<Manifest>(
    (value) => Object(value).run?.format <= RESULT_FORMAT && Array.isArray(Object(value).experiments),
    'expected a plan of this locos',
  ),
});

/** Writes the results of the last round that every shard has finished. It needs no model, data or plugin. */
export async function mergeShards(
  settings: Pick<StudySettings, 'out' | 'onEvent'>,
): Promise<Round & { results: StudyResults }> {
  const { out } = settings;
  if (!existsSync(join(out, PLAN_PATH)))
    throw new UserError(`No shard has run in ${out}. Name the folder that the shards had as --out.`);
  const plan = await readJsonFile(join(out, PLAN_PATH), planSchema);
  const rounds = roundsOf(plan.manifest);
  const marks = marksOf(out, plan);
  const round = marks.missing(rounds).length < plan.count ? rounds : 1;
  const missing = marks.missing(round);
  if (missing.length > 0) {
    const named = missing
      .slice(0, MOST_NAMED)
      .map((index) => `${index}/${plan.count}`)
      .join(', ');
    const more = missing.length > MOST_NAMED ? ` and ${missing.length - MOST_NAMED} more` : '';
    throw new UserError(
      `These shards have not finished round ${round} of ${rounds}: ${named}${more}. Run them, with the same options as the others, and merge again.`,
    );
  }
  const experiments = plan.manifest.experiments.map((experiment) =>
    round < rounds ? { ...experiment, evaluation: undefined } : experiment,
  );
  const manifest = { ...plan.manifest, experiments };
  const store = await UnitStore.open(out, manifest.run);
  return {
    round,
    rounds,
    results: await finishStudy(settings, manifest, store, await summariseDetections(manifest, store)),
  };
}
