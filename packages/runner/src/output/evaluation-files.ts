import {
  type AblationRow,
  type EvaluationRecord,
  formatHead,
  type Generation,
  type Head,
  type HeadScore,
  hashOf,
  type ModelShape,
  mean,
  type RankingSource,
  UserError,
} from '@locos/core';
import { conditionsOf, rankedHeads, type SweepCondition } from '../plan/conditions';
import type { EvaluationOutline, StageOutline, SweepOutline } from '../plan/manifest';
import type { Answer } from '../stages/answer';
import { fillerLossKey } from '../stages/filler-loss';
import { ablationKey, NO_NEEDLE, UNABLATED } from '../stages/treatments';
import type { StoredUnit, UnitStore } from '../work/unit-store';
import { measureRow } from './measure-rows';
import { recordStage } from './stage-record';

/** Below this log-probability, about one chance in seven, the model was not about to write the bare gold answer. */
const UNLIKELY = -2;

/** One experiment's evaluation. The main one has no name. */
export interface Evaluation {
  name?: string;
  record: EvaluationRecord;
  rows: AblationRow[];
  generations: Generation[];
}

export const orderOf = (heads: readonly Head[]): string => hashOf(heads.map(formatHead));

export async function readAnswers({ scope, units }: StageOutline, key: string, store: UnitStore): Promise<Answer[]> {
  const answers: Answer[] = [];
  await store.requireEach([scope, units, key], ({ facts }: StoredUnit<Answer[]>, { trials }) => {
    for (const [index, answer] of facts.entries()) {
      const { metrics, goldLogProb, rivalLogProb } = answer;
      const choice = rivalLogProb === undefined ? undefined : { choice: Number(goldLogProb > rivalLogProb) };
      answers[trials[index]] = { ...answer, metrics: { ...metrics, ...choice, goldLogProb } };
    }
  });
  return answers;
}

function assertSameMetrics({ benchmark, trials }: EvaluationOutline, answers: Answer[], [first]: Answer[]): void {
  const namesOf = ({ metrics: { choice, ...metrics } }: Answer): string => Object.keys(metrics).sort().join();
  const other = answers.findIndex((answer) => namesOf(answer) !== namesOf(first));
  if (other < 0) return;
  throw new UserError(
    `The benchmark "${benchmark}" gave other metrics on trial ${trials[other].id} than on its first. Fix it.`,
  );
}

function sourcesOf(sweep: SweepOutline, shape: ModelShape, scores: Record<string, HeadScore[]>): RankingSource[] {
  const sources = sweep.rankings.flatMap(({ name, origin: { heldOut = null, ...origin } = {} }) => {
    const heads = rankedHeads(sweep, name, shape, scores);
    if (!heads) return [];
    const order = name === 'listed' ? hashOf(heads.map(formatHead).sort()) : orderOf(heads);
    return { name, order, ...origin, heldOut };
  });
  const { found = [], heldOut = null } = sweep.minimal ?? {};
  return found.length > 0 ? [{ name: 'minimal', order: orderOf(found), heldOut }, ...sources] : sources;
}

/** A model that answers in sentences is right, and yet would hardly write the gold answer straight away. */
function noteOnForm({ trials }: EvaluationOutline, unablated: Answer[]): string | undefined {
  const right = unablated.flatMap((answer, index) =>
    answer.verdict === 'right' ? { ...trials[index], ...answer } : [],
  );
  const inOtherWords = right.filter(
    ({ output, answer, goldLogProb }) => goldLogProb < UNLIKELY && !output.startsWith(answer.trim()),
  );
  if (inOtherWords.length <= right.length / 2) return undefined;
  const logProb = mean(right.map(({ goldLogProb }) => goldLogProb)).toFixed(1);
  return (
    `Most right outputs do not begin with the gold answer, whose log-probability on those prompts is only ${logProb}. ` +
    'So goldLogProb measures the form of a reply here, and an ablation can raise it.'
  );
}

/** The rows are `none`, `no-needle` where there is a needle, and then the sweep's conditions. They have no tests yet. */
export async function summariseEvaluation(
  shape: ModelShape,
  experiment: string | undefined,
  outline: EvaluationOutline,
  scores: Record<string, HeadScore[]>,
  store: UnitStore,
): Promise<Evaluation> {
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
    assertSameMetrics(outline, answers, unablated);
    const labels = { experiment, heads: name, k: (kept ?? heads).length, seed, top, controlOf };
    rows.push({
      ...labels,
      share: labels.k / (shape.layers * shape.heads),
      ablated: heads.map(formatHead),
      kept: kept?.map(formatHead),
      mode: sweep?.mode ?? 'none',
      benchmark,
      n: trials.length,
      ...measureRow(trials, answers, unablated),
      fillerLoss: (await store.require<number>(fillerLossKey(labels.k > 0 ? key : UNABLATED.key))).facts,
    });
    for (const [index, { id, cluster, answer }] of trials.entries()) {
      const { output, verdict, metrics } = answers[index];
      generations.push({ id, ...labels, cluster, output, answer, verdict, ...metrics });
    }
  }

  const stage = recordStage(outline, unablated, trials);
  const record: EvaluationRecord = {
    ...stage,
    metric,
    fingerprint: hashOf(outline.scope, stage.data, trials),
    rankings: sweep && sourcesOf(sweep, shape, scores),
    minimal: outline.minimal,
  };
  if (record.trials.passed === 0)
    record.notes.push('The unablated model answered no trial, so accuracy can show no effect.');
  const form = noteOnForm(outline, unablated);
  if (form) Object.assign(record, { goldIsUnlikely: true, notes: [...record.notes, form] });
  return { name: experiment, record, rows, generations };
}
