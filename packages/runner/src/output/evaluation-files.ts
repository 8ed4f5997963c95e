import {
  type AblationRow,
  type Estimate,
  formatHead,
  type ModelShape,
  RESULT_FORMAT,
  type StageRecord,
} from '@locos/core';
import { clampEstimate, clusteredMeans } from '@locos/metrics';
import type { EvaluatedCondition } from '../stages/evaluate';
import type { TrialSet } from '../trial-set';
import type { Unit } from '../work/units';
import { formatJson, formatJsonLines } from './formats';
import { ABLATION_PATH, type Files, GENERATIONS_PATH } from './layout';
import { recordStage } from './stage-record';

export interface EvaluationOutput {
  record: StageRecord;
  files: Files;
}

export interface EvaluationSummary {
  shape: ModelShape;
  set: TrialSet;
  units: Unit[];
  /** The unablated one first. */
  conditions: EvaluatedCondition[];
  mode: string;
  settings: object;
}

export function summariseEvaluation({
  shape,
  set,
  units,
  conditions,
  mode,
  settings,
}: EvaluationSummary): EvaluationOutput {
  const trials = units.flatMap((unit) => unit.trials);
  const clusters = trials.map(({ item }) => item.cluster);
  const judged = conditions.map(({ answers }) =>
    answers.map(({ output, goldLogProb }, index) => {
      const { passed, metrics } = set.benchmark.judge(trials[index].item, output);
      return { trial: trials[index], output, passed, metrics: { ...metrics, goldLogProb } as Record<string, number> };
    }),
  );
  const [unablated] = judged;
  const names = Object.keys(unablated[0].metrics);
  const estimate = (
    measure: (name: string, trial: number) => number,
    bounds: (name: string) => [number, number],
  ): Record<string, Estimate> => {
    const estimates = clusteredMeans(
      trials.map((_, trial) => names.map((name) => measure(name, trial))),
      clusters,
    );
    return Object.fromEntries(names.map((name, column) => [name, clampEstimate(estimates[column], ...bounds(name))]));
  };
  const isShare = (name: string): boolean => name !== 'goldLogProb';

  const rows = conditions.map(({ name, heads, seed, controlOf, fillerLoss }, index): AblationRow => {
    const measure = (metric: string, trial: number): number => judged[index][trial].metrics[metric];
    return {
      heads: name,
      k: heads.length,
      seed,
      controlOf,
      share: heads.length / (shape.layers * shape.heads),
      ablated: heads.map(formatHead),
      mode,
      benchmark: set.benchmark.name,
      n: trials.length,
      metrics: estimate(measure, (metric) => (isShare(metric) ? [0, 1] : [-Infinity, 0])),
      change: estimate(
        (metric, trial) => measure(metric, trial) - unablated[trial].metrics[metric],
        (metric) => (isShare(metric) ? [-1, 1] : [-Infinity, Infinity]),
      ),
      fillerLoss,
    };
  });
  const generations = rows.flatMap(({ heads, k, seed }, index) =>
    judged[index].map(({ trial, output, metrics }) => ({
      id: trial.id,
      heads,
      k,
      seed,
      output,
      answer: trial.item.answers[0],
      ...metrics,
    })),
  );
  const record = recordStage(set, units, unablated, unablated, settings);
  if (record.trials.passed === 0)
    record.notes.push('The unablated model answered no trial, so only log-probabilities can show an effect.');
  const files: Files = new Map([
    [ABLATION_PATH, formatJson({ format: RESULT_FORMAT, chance: record.chance, rows })],
    [GENERATIONS_PATH, formatJsonLines(generations)],
  ]);
  return { record, files };
}
