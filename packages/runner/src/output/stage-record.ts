import { groupBy, hashOf, mean, type StageRecord, type TrialCounts, unique } from '@locos/core';
import type { PlannedTrial } from '@locos/haystack';
import { ENOUGH_CLUSTERS } from '@locos/metrics';
import type { TrialSet } from '../trial-set';
import type { Unit } from '../work/units';

const DEPTH_STEP = 25;

interface Judged {
  trial: PlannedTrial;
  passed: boolean;
}

function count(judged: Judged[]): TrialCounts {
  const passed = judged.filter((entry) => entry.passed).length;
  return { run: judged.length, passed, failed: judged.length - passed };
}

/** Off a grid, lengths are rounded up to one significant figure, and depths to the nearest quarter. */
function cellOf({ cell, length, depth }: PlannedTrial): { length: number; depth: number } {
  const magnitude = 10 ** Math.floor(Math.log10(length));
  return (
    cell ?? { length: Math.ceil(length / magnitude) * magnitude, depth: Math.round(depth / DEPTH_STEP) * DEPTH_STEP }
  );
}

/** `counted` are the trials that the stage's intervals rest on. */
export function recordStage(
  set: TrialSet,
  units: Unit[],
  judged: Judged[],
  counted: Judged[],
  settings: object,
): StageRecord {
  const clusters = unique(counted.map(({ trial }) => trial.item.cluster));
  const guesses = set.trials.flatMap(({ item }) => (item.rivals?.length ? [1 / (item.rivals.length + 1)] : []));
  const few =
    clusters.length === 1
      ? 'All trials share one needle, so there are no intervals.'
      : `The intervals rest on only ${clusters.length} independent needles. Below ${ENOUGH_CLUSTERS}, draw no conclusion from them.`;
  return {
    benchmark: set.benchmark.name,
    settings: { ...set.settings, ...settings },
    data: hashOf(units.map(({ digest }) => digest)),
    trials: count(judged),
    clusters,
    chance: guesses.length === set.trials.length ? mean(guesses) : null,
    passRates: groupBy(judged, ({ trial }) => JSON.stringify(cellOf(trial)))
      .map((group) => ({ ...cellOf(group[0].trial), ...count(group) }))
      .sort((a, b) => a.length - b.length || a.depth - b.depth),
    notes: clusters.length < ENOUGH_CLUSTERS ? [...set.notes, few] : [...set.notes],
  };
}
