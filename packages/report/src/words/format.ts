import { type Estimate, largest, type StageRecord } from '@locos/core';

export type Format = (value: number) => string;

const fixed = (value: number, digits: number): string => value.toFixed(digits).replace(/^-(?=[0.]*$)/, '');
export const percent = (share: number, digits = 0): string => `${fixed(100 * share, digits)}%`;
export const decimal: Format = (value) => fixed(value, 2);
export const threeFigures: Format = (value) => String(Number(value.toPrecision(3)));

export interface Metric {
  label: string;
  format: Format;
  /** Whether it lies between 0 and 1. */
  isShare: boolean;
}

const METRICS = new Map<string, Partial<Metric>>([
  ['accuracy', { label: 'accuracy', format: (value) => percent(value) }],
  ['choice', { label: 'choice', format: (value) => percent(value) }],
  ['paperAccuracy', { label: 'paper accuracy', format: (value) => percent(value) }],
  ['exactMatch', { label: 'exact match', format: (value) => percent(value) }],
  ['rougeL', { label: 'ROUGE-L' }],
  ['rouge1Recall', { label: 'ROUGE-1 recall' }],
  ['goldLogProb', { label: 'gold log-prob', isShare: false }],
]);

/** A plugin's metric goes by its own name. */
export function metricOf(name: string): Metric {
  return { label: name, format: decimal, isShare: true, ...METRICS.get(name) };
}

export function formatEstimate({ mean, low, high }: Estimate, format: Format): string {
  return low === null || high === null ? format(mean) : `${format(mean)} [${format(low)}, ${format(high)}]`;
}

export function formatP(p: number): string {
  return p < 0.001 ? 'p < 0.001' : `p = ${p.toFixed(3)}`;
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

export function listed(items: readonly string[], type: Intl.ListFormatType = 'conjunction'): string {
  return new Intl.ListFormat('en-GB', { type }).format(items);
}

/** A ranking at some k, or a consensus set of k heads out of each ranking's `top`. */
export function sized(name: string, k: number, top?: number): string {
  return top === undefined ? `${name}, k = ${k}` : `${name}, ${k} of ${top}`;
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function clip(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1).replace(/\p{Cs}$/u, '')}…` : text;
}

/** A second set of listed heads in a folder is `listed-2`, and so on. */
export function kindOfSet(name: string): 'listed' | 'minimal' | undefined {
  return /^(listed|minimal)(-\d+)?$/.exec(name)?.[1] as 'listed' | 'minimal' | undefined;
}

/** The first results of format 1 record only the lengths of their cells, which are rounded up. */
export function longestPrompt({ longest, passRates }: StageRecord): number {
  return longest ?? largest(passRates.map(({ length }) => length));
}
