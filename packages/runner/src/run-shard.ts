import { badSetting, mean, range } from '@locos/core';
import { largest, unique } from '@locos/core/internal';
import { withStudy } from './load-study';
import { manifestOf, type Study } from './plan/plan';
import { summariseDetections } from './results/detection-files';
import type { StudySettings } from './settings';
import { listExperiments } from './settings';
import { ShardPlan } from './shards/shard-plan';
import { cutIntoShares, MAX_SHARDS, type Shard } from './shards/shares';
import { estimateSweeps } from './stages/estimate';
import { baselinesFor, baselineWork, detectionWork, givenBy, sweepWork } from './stages/study-work';
import { perform } from './work/perform';
import { type Cost, type RunContext, tokensOf, type WorkItem } from './work/stage';

export interface Round {
  /** Names the study and its count of shards, among those that share an output folder. */
  plan: string;
  /** From 1. A study that ablates the heads it finds has two, and every shard runs once in each. */
  round: number;
  rounds: number;
}

function assertShard({ index, count }: Shard): void {
  if (Number.isInteger(index) && Number.isInteger(count) && index >= 0 && index < count && count <= MAX_SHARDS) return;
  throw badSetting(
    'shard',
    `There is no shard ${index}/${count}. Write I/N, with I from 0 to N - 1 and N at most ${MAX_SHARDS}.`,
  );
}

function assertDivisible(settings: StudySettings): void {
  for (const { detection, evaluation } of listExperiments(settings)) {
    const option = detection?.untilStable ? 'untilStable' : evaluation?.ablation?.minimal && 'minimal';
    if (option)
      throw badSetting(
        option,
        `\`${option}\` decides each step from the last, so it cannot run in shards. Run it in one process.`,
      );
  }
}

/** What is shared out in round 1 is `all` the work but the calibration that detection gives on the way. */
function firstRound(study: Study, context: RunContext): Record<'all' | 'baselines', WorkItem[]> {
  const baselines = baselineWork(context, study);
  const detections = study.detections.flatMap((detection) => detectionWork(context, study, detection));
  const isGiven = givenBy(detections);
  return { all: [...detections, ...baselines.filter((item) => !isGiven(item))], baselines };
}

/** Does one shard's part of round 1, or of round 2 once round 1 has been merged. */
export async function runShard(settings: StudySettings, shard: Shard): Promise<Round> {
  assertShard(shard);
  assertDivisible(settings);
  const { index, count } = shard;
  const shareOf = <T extends Cost>(items: T[]): T[] => cutIntoShares(items, count)[index];
  return withStudy(settings, async (study, context) => {
    const plan = new ShardPlan(settings.out, count, manifestOf(study));
    const { rounds, manifest } = plan;
    const round = await plan.join();

    // A later round checks the earlier one's share too, so that running the shards again repairs any damage.
    const { all, baselines } = firstRound(study, context);
    const [share, later] = [shareOf(all), round === rounds ? tokensOf(shareOf(estimateSweeps(study))) : 0];
    await perform(context, share, later);
    // A unit that was detected by an earlier command has not given its means.
    await perform(context, baselines.filter(givenBy(share)), later);
    if (round === rounds) {
      const scores = rounds === 2 ? (await summariseDetections(manifest, context.store)).scores : {};
      const sweeps = shareOf(sweepWork(context, study, scores));
      await perform(context, [...baselinesFor(sweeps, baselines), ...sweeps]);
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
  return withStudy(settings, async (study, context) => {
    const { all, baselines } = firstRound(study, context);
    const parts = [all, estimateSweeps(study)];
    return counts.map((count) => {
      const { id, rounds } = new ShardPlan(settings.out, count, manifestOf(study));
      const [first, second] = parts.map((items) => cutIntoShares(items, count));
      // Within one round a shard cannot wait for another's baselines, so it computes those that it needs.
      const both = (index: number): Cost[] =>
        unique([...first[index], ...baselinesFor(second[index], baselines), ...second[index]]);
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
