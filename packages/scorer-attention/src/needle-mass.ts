import type { PatternTap, Span } from '@locos/core';

export function massOn(spans: Span[], positions: number[]): PatternTap {
  return { site: 'pattern', positions, keys: { kind: 'sum', groups: [spans] } };
}
