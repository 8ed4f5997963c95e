import { range } from './collections';

/** A half-open range: of characters in an item's text, or of positions in a prompt's tokens. */
export type Span = readonly [start: number, end: number];

export function spansContain(spans: readonly Span[], position: number): boolean {
  return spans.some(([start, end]) => start <= position && position < end);
}

/** How many positions of the disjoint `spans` lie inside `within`. */
export function countWithin(spans: readonly Span[], [from, to]: Span = [0, Infinity]): number {
  return spans.reduce((count, [start, end]) => count + Math.max(0, Math.min(end, to) - Math.max(start, from)), 0);
}

export function shiftSpan([start, end]: Span, by: number): Span {
  return [start + by, end + by];
}

export function positionsIn(spans: readonly Span[]): number[] {
  return spans.flatMap((span) => range(...span));
}
