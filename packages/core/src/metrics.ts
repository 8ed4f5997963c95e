import { decimal, percent } from './support/numbers';

/** How a metric is bounded and shown. */
export interface Metric {
  label: string;
  /** The least and the most that it can be. */
  range: readonly [number, number];
  /** Whether it lies between 0 and 1. */
  isShare: boolean;
  /** Whether it is tested in every experiment that has it, beside the experiment's own metric. */
  isAlwaysTested: boolean;
  format(value: number): string;
}

const counted = { format: (value: number) => percent(value) };

const METRICS = new Map<string, Partial<Metric>>([
  ['accuracy', { ...counted, isAlwaysTested: true }],
  ['choice', { ...counted, isAlwaysTested: true }],
  ['paperAccuracy', { ...counted, label: 'paper accuracy' }],
  ['exactMatch', { ...counted, label: 'exact match' }],
  ['ruler', { ...counted, label: 'RULER score' }],
  ['rougeL', { label: 'ROUGE-L' }],
  ['rouge1Recall', { label: 'ROUGE-1 recall' }],
  ['goldLogProb', { label: 'gold log-prob', range: [-Infinity, 0], isShare: false, isAlwaysTested: true }],
]);

/** A plugin's metric is a share, and goes by its own name. */
export function metricOf(name: string): Metric {
  return { label: name, range: [0, 1], isShare: true, isAlwaysTested: false, format: decimal, ...METRICS.get(name) };
}
