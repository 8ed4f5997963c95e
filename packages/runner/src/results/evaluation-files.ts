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
  userError,
} from '@locos/core';
import { type HeadSet, headSetsOf, rankedHeads, type Scores } from '../manifest/head-sets';
import type { EvaluationManifest, SweepManifest } from '../manifest/manifest';
import { type Answer, readAnswers } from '../store/answers';
import { ablationKey, fillerLossKey, NO_NEEDLE_KEY, UNABLATED_KEY } from '../store/keys';
import type { UnitStore } from '../store/unit-store';
import { measureRow } from './measure-rows';
import { recordStage } from './stage-record';

/** Below this log-probability, about one chance in seven, the model was not about to write the bare gold answer. */
const UNLIKELY = -2;

/** One experiment's evaluation. The main one has no name. */
export interface EvaluationResults {
  name?: string;
  record: EvaluationRecord;
  rows: AblationRow[];
  generations: Generation[];
}

export const orderOf = (heads: readonly Head[]): string => hashOf(heads.map(formatHead));

function assertSameMetrics({ benchmark, trials }: EvaluationManifest, answers: Answer[], [first]: Answer[]): void {
  const namesOf = ({ metrics: { choice, ...metrics } }: Answer): string => Object.keys(metrics).sort().join();
  const other = answers.findIndex((answer) => namesOf(answer) !== namesOf(first));
  if (other < 0) return;
  throw userError(
    'plugin-failed',
    `The benchmark "${benchmark}" gave other metrics on trial ${trials[other].id} than on its first. Fix it.`,
  );
}

function sourcesOf(sweep: SweepManifest, scores: Scores): RankingSource[] {
  const sources = sweep.rankings.flatMap(({ name, origin: { heldOut = null, ...origin } = {} }) => {
    const heads = rankedHeads(sweep, name, scores);
    if (!heads) return [];
    const order = name === 'listed' ? hashOf(heads.map(formatHead).sort()) : orderOf(heads);
    return { name, order, ...origin, heldOut };
  });
  const { found = [], heldOut = null } = sweep.minimal ?? {};
  return found.length > 0 ? [{ name: 'minimal', order: orderOf(found), heldOut }, ...sources] : sources;
}

/** A model that answers in sentences is right, and yet would hardly write the gold answer straight away. */
function noteOnForm({ trials }: EvaluationManifest, unablated: Answer[]): string | undefined {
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
  manifest: EvaluationManifest,
  scores: Record<string, HeadScore[]>,
  store: UnitStore,
): Promise<EvaluationResults> {
  const { trials, sweep, metric = 'accuracy', benchmark } = manifest;
  const baseline = sweep?.fromQuestion ? ablationKey(sweep, []) : UNABLATED_KEY;
  const conditions: (HeadSet & { key: string })[] = [
    { kind: 'unablated', name: 'none', key: baseline, k: 0, heads: [] },
    ...(manifest.hasNeedles
      ? [{ kind: 'no-needle' as const, name: 'no-needle', key: NO_NEEDLE_KEY, k: 0, heads: [] }]
      : []),
    ...(sweep ? headSetsOf(sweep, shape, scores).map((set) => ({ ...set, key: ablationKey(sweep, set.heads) })) : []),
  ];
  const unablated = await readAnswers(manifest, baseline, store);
  const rows: AblationRow[] = [];
  const generations: Generation[] = [];
  for (const { key, kind, name, k, unit, heads, kept, seed, top, controlOf } of conditions) {
    const answers = await readAnswers(manifest, key, store);
    assertSameMetrics(manifest, answers, unablated);
    const labels = { experiment, heads: name, k, seed, top, controlOf };
    rows.push({
      kind,
      ...labels,
      ...(unit && { unit }),
      share: (kept ?? heads).length / (shape.layers * shape.heads),
      ablated: heads.map(formatHead),
      kept: kept?.map(formatHead),
      mode: sweep?.mode ?? 'none',
      benchmark,
      n: trials.length,
      ...measureRow(trials, answers, unablated),
      fillerLoss: (await store.require<number>(fillerLossKey(labels.k > 0 ? key : UNABLATED_KEY))).facts,
    });
    for (const [index, { id, cluster, answer }] of trials.entries()) {
      const { output, verdict, metrics } = answers[index];
      generations.push({ id, ...labels, cluster, output, answer, verdict, ...metrics });
    }
  }

  const stage = recordStage(manifest, unablated, trials);
  const record: EvaluationRecord = {
    ...stage,
    metric,
    fingerprint: hashOf(manifest.scope, stage.data, trials),
    rankings: sweep && sourcesOf(sweep, scores),
    minimal: manifest.minimal,
  };
  if (record.trials.passed === 0)
    record.notes.push('The unablated model answered no trial, so accuracy can show no effect.');
  const form = noteOnForm(manifest, unablated);
  if (form) Object.assign(record, { goldIsUnlikely: true, notes: [...record.notes, form] });
  return { name: experiment, record, rows, generations };
}
