// The words and tables that the report and the terminal both show.
import {
  type AblationRow,
  type Estimate,
  formatHead,
  type HeadScore,
  rankHeads,
  type StageRecord,
  type StudyResults,
} from '@locos/core';

export const percent = (share: number, digits = 0): string => `${(100 * share).toFixed(digits)}%`;
const decimal = (value: number): string => value.toFixed(2);

interface Metric {
  label: string;
  format(value: number): string;
}

export const METRICS: Record<string, Metric> = {
  accuracy: { label: 'Accuracy', format: (value) => percent(value) },
  rougeL: { label: 'ROUGE-L', format: decimal },
  goldLogProb: { label: 'Gold log-prob', format: decimal },
};

export function formatEstimate({ mean, low, high }: Estimate, format: Metric['format']): string {
  return low === null || high === null ? format(mean) : `${format(mean)} [${format(low)}, ${format(high)}]`;
}

export function bestHeads(scores: readonly HeadScore[], count: number): HeadScore[] {
  return rankHeads(scores)
    .slice(0, count)
    .filter(({ score }) => score > 0);
}

export function rowLabel({ heads, seed }: AblationRow): string {
  return seed === undefined ? heads : `${heads}, seed ${seed}`;
}

export function shownMetrics(rows: readonly AblationRow[]): [string, Metric][] {
  return Object.entries(METRICS).filter(([name]) => name in rows[0].metrics);
}

/** With its header. */
export function ablationTable(rows: readonly AblationRow[]): string[][] {
  const metrics = shownMetrics(rows);
  return [
    ['Heads', 'k', 'Share', ...metrics.map(([, { label }]) => label), 'Filler loss'],
    ...rows.map((row) => [
      rowLabel(row),
      String(row.k),
      percent(row.share, 1),
      ...metrics.map(([name, { format }]) => formatEstimate(row.metrics[name], format)),
      decimal(row.fillerLoss),
    ]),
  ];
}

/** With its header. */
export function topHeadsTable(scores: StudyResults['scores']): string[][] {
  const describe = (heads: HeadScore[]): string =>
    bestHeads(heads, 10).map(formatHead).join(' ') || 'no head scored above zero';
  return [
    ['Scorer', 'Top heads (layer-head)'],
    ...Object.entries(scores).map(([name, heads]) => [name, describe(heads)]),
  ];
}

export function describeDetection({ benchmark, trials, clusters, settings }: StageRecord): string {
  const gate =
    settings.answers === 'forced'
      ? `${trials.run} trials with forced answers`
      : `${trials.passed} of ${trials.run} trials passed`;
  return `Detection on ${benchmark}: ${gate}, over ${clusters.length} needles.`;
}

export function describeEvaluation(
  { benchmark, trials, clusters, chance }: StageRecord,
  [{ mode }]: AblationRow[],
): string {
  const task = mode === 'none' ? 'Evaluation' : `Ablation (${mode})`;
  const guess = chance === null ? '' : ` Chance is ${percent(chance)}.`;
  return `${task} on ${benchmark}: ${trials.run} prompts over ${clusters.length} needles, with 95% intervals.${guess}`;
}

export function notesOf({ run }: StudyResults): string[] {
  const from = (stage: string, record?: StageRecord): string[] =>
    record?.notes.map((note) => `${stage}: ${note}`) ?? [];
  return [...from('Detection', run.detection), ...from('Evaluation', run.evaluation)];
}
