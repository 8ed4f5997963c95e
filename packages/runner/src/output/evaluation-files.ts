import { testRows } from '@locos/analysis';
import {
  type AblationRow,
  type Estimate,
  formatHead,
  type Generation,
  groupBy,
  type HeadScore,
  type ModelShape,
  mean,
  type StageRecord,
  UserError,
} from '@locos/core';
import { clampEstimate, clusteredMean, clusteredShare } from '@locos/metrics';
import { conditionsOf, type SweepCondition } from '../plan/conditions';
import type { EvaluationOutline, StageOutline } from '../plan/manifest';
import type { Answer } from '../stages/answer';
import { fillerLossKey } from '../stages/filler-loss';
import { ablationKey, NO_NEEDLE, UNABLATED } from '../stages/treatments';
import type { StoredUnit, UnitStore } from '../work/unit-store';
import { recordStage } from './stage-record';

type Metrics = Record<string, number>;

export async function readAnswers({ scope, units }: StageOutline, key: string, store: UnitStore): Promise<Answer[]> {
  const answers: Answer[] = [];
  await store.requireEach([scope, units, key], ({ facts }: StoredUnit<Answer[]>, { trials }) => {
    for (const [index, { goldLogProb, metrics, ...answer }] of facts.entries()) {
      answers[trials[index]] = { ...answer, goldLogProb, metrics: { ...metrics, goldLogProb } };
    }
  });
  return answers;
}

/** Every metric but the log-probability is a share. A `change` is a difference of two. */
function estimate(
  names: string[],
  trials: { cluster: string; metrics: Metrics }[],
  kind: 'level' | 'change',
): Record<string, Estimate> {
  const clusters = trials.map(({ cluster }) => cluster);
  const estimateOf = (name: string): Estimate => {
    const values = trials.map(({ metrics }) => metrics[name]);
    if (name === 'goldLogProb')
      return clampEstimate(clusteredMean(values, clusters), -Infinity, kind === 'level' ? 0 : Infinity);
    return kind === 'level' ? clusteredShare(values, clusters) : clampEstimate(clusteredMean(values, clusters), -1, 1);
  };
  return Object.fromEntries(names.map((name) => [name, estimateOf(name)]));
}

function measure(
  outline: EvaluationOutline,
  answers: Answer[],
  unablated: Answer[],
): Pick<AblationRow, 'metrics' | 'change' | 'groups' | 'macro'> {
  const names = Object.keys(unablated[0].metrics);
  const each = (value: (name: string) => number): Metrics =>
    Object.fromEntries(names.map((name) => [name, value(name)]));
  const trials = outline.trials.map((trial, index) => ({ ...trial, metrics: answers[index].metrics }));
  const lacking = trials.find(({ metrics }) => names.some((name) => !(name in metrics)));
  if (lacking)
    throw new UserError(
      `The benchmark "${outline.benchmark}" gave other metrics on trial ${lacking.id} than on its first. Fix it.`,
    );
  const changes = trials.map(({ cluster, metrics }, index) => ({
    cluster,
    metrics: each((name) => metrics[name] - unablated[index].metrics[name]),
  }));
  const groups = groupBy(
    trials.filter(({ group }) => group),
    ({ group }) => group,
  ).map((members) => [String(members[0].group), estimate(names, members, 'level')] as const);
  return {
    metrics: estimate(names, trials, 'level'),
    change: estimate(names, changes, 'change'),
    ...(groups.length > 0 && {
      groups: Object.fromEntries(groups),
      macro: each((name) => mean(groups.map(([, metrics]) => metrics[name].mean))),
    }),
  };
}

/** The rows are `none`, `no-needle` where there is a needle, and then the sweep's conditions. */
export async function summariseEvaluation(
  shape: ModelShape,
  experiment: string | undefined,
  outline: EvaluationOutline,
  scores: Record<string, HeadScore[]>,
  store: UnitStore,
): Promise<{ record: StageRecord; rows: AblationRow[]; generations: Generation[] }> {
  const { trials, sweep, metric = 'accuracy', benchmark } = outline;
  const conditions: (SweepCondition & { key: string })[] = [
    ...(outline.hasNeedles ? [UNABLATED, NO_NEEDLE] : [UNABLATED]).map(({ key }) => ({ key, name: key, heads: [] })),
    ...(sweep
      ? conditionsOf(sweep, shape, scores).map((condition) => ({
          ...condition,
          key: ablationKey(sweep, condition.heads),
        }))
      : []),
  ];
  const unablated = await readAnswers(outline, UNABLATED.key, store);
  const rows: AblationRow[] = [];
  const generations: Generation[] = [];
  for (const { key, name, heads, kept, seed, top, controlOf } of conditions) {
    const answers = await readAnswers(outline, key, store);
    const labels = { experiment, heads: name, k: (kept ?? heads).length, seed, top };
    rows.push({
      ...labels,
      controlOf,
      share: labels.k / (shape.layers * shape.heads),
      ablated: heads.map(formatHead),
      kept: kept?.map(formatHead),
      mode: sweep?.mode ?? 'none',
      benchmark,
      n: trials.length,
      ...measure(outline, answers, unablated),
      fillerLoss: (await store.require<number>(fillerLossKey(labels.k > 0 ? key : UNABLATED.key))).facts,
    });
    for (const [index, { id, cluster, answer }] of trials.entries()) {
      generations.push({ id, ...labels, cluster, output: answers[index].output, answer, ...answers[index].metrics });
    }
  }
  const record = { ...recordStage(outline, unablated, trials), metric, minimal: outline.minimal };
  if (record.trials.passed === 0)
    record.notes.push('The unablated model answered no trial, so only log-probabilities can show an effect.');
  return { record, rows: testRows(rows, generations, metric), generations };
}
