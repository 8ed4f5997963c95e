import { largest, mean, range, type StudyResults, UserError, unique } from '@locos/core';
import { withStudy } from './load-study';
import { summariseDetections } from './output/detection-files';
import { finishStudy } from './output/finish-study';
import type { StudySettings } from './settings';
import { ShardPlan } from './work/shard-plan';
import { cutIntoShares, MAX_SHARDS, type Shard } from './work/shards';
import { type Piece, tokensOf } from './work/stage';
import { UnitStore } from './work/unit-store';

const MOST_NAMED = 20;

export interface Round {
  /** Names the study and its count of shards, among those that share an output folder. */
  plan: string;
  /** From 1. A study that ablates the heads it finds has two, and every shard runs once in each. */
  round: number;
  rounds: number;
}

function assertShard({ index, count }: Shard): void {
  if (Number.isInteger(index) && Number.isInteger(count) && index >= 0 && index < count && count <= MAX_SHARDS) return;
  throw new UserError(
    `There is no shard ${index}/${count}. Write I/N, with I from 0 to N - 1 and N at most ${MAX_SHARDS}.`,
  );
}

function assertDivisible(settings: StudySettings): void {
  for (const { detection, evaluation } of [settings, ...Object.values(settings.experiments ?? {})]) {
    const option = detection?.untilStable ? '--until-stable' : evaluation?.ablation?.minimal && '--minimal';
    if (option)
      throw new UserError(
        `${option} decides each step from the last, so it cannot run in shards. Run it in one process.`,
      );
  }
}

/** Does one shard's part of round 1, or of round 2 once round 1 has been merged. */
export async function runShard(settings: StudySettings, shard: Shard): Promise<Round> {
  assertShard(shard);
  assertDivisible(settings);
  const { index, count } = shard;
  const shareOf = (pieces: Piece[]): Piece[] => cutIntoShares(pieces, count)[index];
  return withStudy(settings, async ({ manifest, schedule, store, perform }) => {
    const plan = new ShardPlan(settings.out, count, manifest);
    const { rounds } = plan;
    const round = await plan.join();

    // A later round checks the earlier one's share too, so that running the shards again repairs any damage.
    const first = shareOf([...schedule.detections, ...schedule.baselines]);
    await perform(first, round === rounds ? shareOf(schedule.sweeps()) : []);
    if (round === rounds) {
      const sweeps = shareOf(schedule.sweeps(rounds === 2 ? (await summariseDetections(manifest, store)).scores : {}));
      await perform([...schedule.neededBy(sweeps), ...sweeps]);
    }
    await plan.markDone(round, index);
    return { plan: plan.id, round, rounds };
  });
}

export interface ShardEstimate {
  plan: string;
  count: number;
  /** For each round: the tokens of its mean and of its longest shard, and what one process would compute alone. */
  rounds: { mean: number; longest: number; unsharded: number }[];
}

/** Checks a study, fetches its model once for all shards, and says how evenly each count of shards would be loaded. */
export async function planShards(settings: StudySettings, counts: number[]): Promise<ShardEstimate[]> {
  for (const count of counts) assertShard({ index: 0, count });
  assertDivisible(settings);
  return withStudy(settings, async ({ manifest, schedule }) => {
    const parts = [[...schedule.detections, ...schedule.baselines], schedule.sweeps()];
    return counts.map((count) => {
      const { id, rounds } = new ShardPlan(settings.out, count, manifest);
      const [first, second] = parts.map((pieces) => cutIntoShares(pieces, count));
      // Within one round a shard cannot wait for another's baselines, so it computes those that it needs.
      const both = (index: number): Piece[] =>
        unique([...first[index], ...schedule.neededBy(second[index]), ...second[index]]);
      const [shares, wholes] = rounds === 2 ? [[first, second], parts] : [[range(0, count).map(both)], [parts.flat()]];
      return {
        plan: id,
        count,
        rounds: shares.map((ofRound, round) => {
          const loads = ofRound.map(tokensOf);
          return { mean: mean(loads), longest: largest(loads), unsharded: tokensOf(wholes[round]) };
        }),
      };
    });
  });
}

function assertComplete(plan: ShardPlan, round: number): void {
  const missing = plan.missing(round).map((index) => `${index}/${plan.count}`);
  if (missing.length === 0) return;
  const more = missing.length > MOST_NAMED ? ` and ${missing.length - MOST_NAMED} more` : '';
  throw new UserError(
    `These shards have not finished round ${round} of ${plan.rounds}: ${missing.slice(0, MOST_NAMED).join(', ')}${more}. Run them, with the same options as the others, and merge again.`,
  );
}

/**
 * Writes the results of the round that the shards have reached. It needs no model, data or plugin. `plan` chooses
 * among several sharded studies in one folder.
 */
export async function mergeShards(
  settings: Pick<StudySettings, 'out' | 'onEvent'> & { plan?: string },
): Promise<Round & { count: number; results: StudyResults }> {
  const plan = await ShardPlan.find(settings.out, settings.plan);
  const { count, rounds } = plan;
  const round = plan.reached();
  assertComplete(plan, round);
  const experiments = plan.manifest.experiments.map((experiment) =>
    round < rounds ? { ...experiment, evaluation: undefined } : experiment,
  );
  const manifest = { ...plan.manifest, experiments };
  const store = await UnitStore.open(settings.out, manifest.run);
  const results = await finishStudy(settings, manifest, store, await summariseDetections(manifest, store));
  await plan.markMerged(round);
  return { plan: plan.id, count, round, rounds, results };
}
