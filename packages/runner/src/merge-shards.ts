import { type StudyResults, userError } from '@locos/core';
import { summariseDetections } from './results/detection-files';
import { finishStudy } from './results/finish-study';
import type { Round } from './run-shard';
import type { StudySettings } from './settings';
import { ShardPlan } from './shards/shard-plan';
import { UnitStore } from './store/unit-store';

const MOST_NAMED = 20;

function assertComplete(plan: ShardPlan, round: number): void {
  const missing = plan.missing(round).map((index) => `${index}/${plan.count}`);
  if (missing.length === 0) return;
  const more = missing.length > MOST_NAMED ? ` and ${missing.length - MOST_NAMED} more` : '';
  throw userError(
    'no-result',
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
