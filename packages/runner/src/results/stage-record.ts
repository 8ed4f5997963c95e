import { groupBy, hashOf, type StageRecord, type TrialCounts } from '@locos/core';
import { largest, unique } from '@locos/core/internal';
import { ENOUGH_CLUSTERS } from '@locos/metrics/internal';
import type { StageManifest, TrialFacts } from '../manifest/manifest';

const DEPTH_STEP = 25;

function count(judged: { passed: boolean }[]): TrialCounts {
  const passed = judged.filter((entry) => entry.passed).length;
  return { run: judged.length, passed, failed: judged.length - passed };
}

/** Off a grid, lengths are rounded up to one significant figure, and depths to the nearest quarter. */
function cellOf({ cell, length, depth }: TrialFacts): { length: number; depth: number } {
  const magnitude = 10 ** Math.floor(Math.log10(length));
  return (
    cell ?? { length: Math.ceil(length / magnitude) * magnitude, depth: Math.round(depth / DEPTH_STEP) * DEPTH_STEP }
  );
}

/** `verdicts` are in the order of the stage's trials. `counted` are the trials that its intervals rest on. */
export function recordStage(
  manifest: StageManifest,
  verdicts: { passed: boolean }[],
  counted: { cluster: string }[],
): StageRecord {
  const { benchmark, role, settings, chance, notes, units } = manifest;
  const judged = manifest.trials.map((trial, index) => ({ trial, passed: verdicts[index].passed }));
  const clusters = unique(counted.map(({ cluster }) => cluster));
  const few =
    clusters.length === 1
      ? 'All trials share one needle, so there are no intervals.'
      : `The intervals rest on only ${clusters.length} independent needles. Below ${ENOUGH_CLUSTERS}, draw no conclusion from them.`;
  return {
    benchmark,
    role,
    settings,
    data: hashOf(units.map(({ digest }) => digest)),
    trials: count(judged),
    clusters,
    chance,
    longest: largest(manifest.trials.map(({ length }) => length)),
    passRates: groupBy(judged, ({ trial }) => JSON.stringify(cellOf(trial)))
      .map((group) => ({ ...cellOf(group[0].trial), ...count(group) }))
      .sort((a, b) => a.length - b.length || a.depth - b.depth),
    notes: clusters.length > 0 && clusters.length < ENOUGH_CLUSTERS ? [...notes, few] : [...notes],
  };
}
