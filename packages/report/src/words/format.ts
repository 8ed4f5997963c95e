import type { Estimate, StageRecord } from '@locos/core';
import { largest } from '@locos/core/internal';

export type Format = (value: number) => string;

export const threeFigures: Format = (value) => String(Number(value.toPrecision(3)));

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

/** The first results of format 1 record only the lengths of their cells, which are rounded up. */
export function longestPrompt({ longest, passRates }: StageRecord): number {
  return longest ?? largest(passRates.map(({ length }) => length));
}
