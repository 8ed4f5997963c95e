import { allHeads, type DetectionRecord, type HeadScore, type Model, RESULT_FORMAT } from '@locos/core';
import { formatHeadFile } from '@locos/heads';
import { clusteredMeans } from '@locos/metrics';
import type { DetectedTrial, DetectionTask } from '../stages/detect';
import type { TrialSet } from '../trial-set';
import type { Unit } from '../work/units';
import { formatJsonLines } from './formats';
import { type Files, headsPath, scoresPath, TRIALS_PATH } from './layout';
import { formatNpy } from './npy';
import { recordStage } from './stage-record';

export interface DetectionOutput {
  record: DetectionRecord;
  scores: Record<string, HeadScore[]>;
  files: Files;
}

export function summariseDetection(
  model: Model,
  task: DetectionTask,
  set: TrialSet,
  units: Unit[],
  detected: DetectedTrial[],
): DetectionOutput {
  const { layers, heads } = model.shape;
  const order = new Map(set.trials.map((trial, index) => [trial, index]));
  const trials = detected.toSorted((a, b) => Number(order.get(a.trial)) - Number(order.get(b.trial)));
  const passed = trials.filter((trial) => trial.passed);
  const record = {
    ...recordStage(set, units, trials, passed, { answers: task.answers }),
    scorers: Object.fromEntries(task.scorers.map(({ identity }) => [identity.name, identity])),
  };

  let row = 0;
  const lines = trials.map(({ trial, output, passed }) => ({
    id: trial.id,
    cluster: trial.item.cluster,
    length: trial.length,
    depth: trial.depth,
    answer: trial.item.answers[0],
    output,
    passed,
    row: passed ? row++ : null,
  }));
  const files: Files = new Map([[TRIALS_PATH, formatJsonLines(lines)]]);
  const scores: Record<string, HeadScore[]> = {};
  for (const [
    index,
    {
      plugin: { name },
    },
  ] of task.scorers.entries()) {
    const matrices = passed.map((trial) => trial.matrices[index]);
    const estimates = clusteredMeans(
      matrices,
      passed.map(({ trial }) => trial.item.cluster),
    );
    scores[name] = allHeads(model.shape).map((head, column) => {
      const { mean, low, high } = estimates[column];
      return { ...head, score: mean, interval: low === null || high === null ? undefined : [low, high] };
    });
    const meta = {
      format: RESULT_FORMAT,
      scorer: name,
      model: model.name,
      weights: model.fingerprints.weights,
      layers,
      heads,
      dataset: record.benchmark,
      data: record.data,
      answers: task.answers,
      num_trials_passed: passed.length,
      num_trials_total: trials.length,
      clusters: record.clusters,
    };
    files.set(headsPath(name), formatHeadFile({ meta, scores: scores[name] }));
    files.set(scoresPath(name), formatNpy(matrices, [layers, heads]));
  }
  return { record, scores, files };
}
