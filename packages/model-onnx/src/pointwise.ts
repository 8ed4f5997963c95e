import type { Pointwise } from '@locos/transformer';
import type { Graph } from './runtime/graph';

const GELU = 2 * Math.sqrt(2 / Math.PI);

export function applied(graph: Graph, x: string, pointwise: Pointwise, constant = 1): string {
  if (pointwise === 'silu') return graph.node('com.microsoft:QuickGelu', [x], { alpha: { float: 1 } });
  if (pointwise === 'times') return graph.scaled(x, constant);
  if (pointwise === 'softCap') return graph.softCapped(x, constant);
  return graph.node('Gelu', [x], { approximate: pointwise === 'gelu' ? 'none' : 'tanh' });
}

/** The function's derivative at each value. */
export function slopeOf(graph: Graph, x: string, pointwise: Pointwise, constant = 1): string {
  const scalar = (value: number): string => graph.floats(Float32Array.of(value));
  const times = (a: string, b: string): string => graph.node('Mul', [a, b]);
  const plus = (a: string, value: number): string => graph.node('Add', [a, scalar(value)]);
  const fromOne = (a: string): string => graph.node('Sub', [scalar(1), a]);
  if (pointwise === 'times') return scalar(constant);
  if (pointwise === 'softCap') {
    const tanh = graph.node('Tanh', [graph.scaled(x, 1 / constant)]);
    return fromOne(times(tanh, tanh));
  }
  const squares = times(x, x);
  if (pointwise === 'gelu') {
    const below = graph.scaled(plus(graph.node('Erf', [graph.scaled(x, Math.SQRT1_2)]), 1), 0.5);
    const density = graph.scaled(graph.node('Exp', [graph.scaled(squares, -0.5)]), (2 * Math.PI) ** -0.5);
    return graph.node('Add', [below, times(x, density)]);
  }
  // The other two are x times the sigmoid of an odd polynomial in x.
  const [linear, cubic] = pointwise === 'silu' ? [1, 0] : [GELU, 0.044715 * GELU];
  const polynomial = (last: number): string => times(x, plus(graph.scaled(squares, last), linear));
  const sigmoid = graph.node('Sigmoid', [polynomial(cubic)]);
  return times(sigmoid, plus(times(fromOne(sigmoid), polynomial(3 * cubic)), 1));
}
