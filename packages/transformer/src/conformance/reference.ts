// Every operation by its definition, in fp64, with no thought for speed. Gradients are finite differences.

import { sum } from '@locos/core';
import { chunks, largest } from '@locos/core/internal';
import type { StoredTensor } from '@locos/safetensors';
import type { Operations, Pointwise } from '../backend/contract';
import { type Rows, transpose } from './fixtures';

const NUDGE = 1e-5;

/** The normal distribution function, by its series. Beyond 8 it is 0 or 1 to fp64. */
function normalBelow(x: number): number {
  if (Math.abs(x) > 8) return Number(x > 0);
  let [total, term] = [0, x];
  for (let order = 3; total + term !== total; order += 2) [total, term] = [total + term, (term * x * x) / order];
  return 0.5 + (total * Math.exp((-x * x) / 2)) / Math.sqrt(2 * Math.PI);
}

const POINTWISE: Record<Pointwise, (x: number, constant: number) => number> = {
  silu: (x) => x / (1 + Math.exp(-x)),
  gelu_pytorch_tanh: (x) => (x / 2) * (1 + Math.tanh(Math.sqrt(2 / Math.PI) * (x + 0.044715 * x ** 3))),
  gelu: (x) => x * normalBelow(x),
  times: (x, constant) => constant * x,
  softCap: (x, constant) => constant * Math.tanh(x / constant),
};

export const POINTWISE_NAMES = Object.keys(POINTWISE) as Pointwise[];

export const dot = (a: number[], b: number[]): number => a.reduce((total, value, at) => total + value * b[at], 0);

export const timesTransposed = (a: Rows, b: Rows): Rows => a.map((row) => b.map((other) => dot(row, other)));

export function logSumExp(row: number[]): number {
  const top = largest(row);
  return top + Math.log(sum(row.map((value) => Math.exp(value - top))));
}

function inverseRms(row: number[], epsilon: number): number {
  const squares = dot(row, row);
  return Number.isFinite(Math.fround(squares)) ? (squares / row.length + epsilon) ** -0.5 : Number.NaN;
}

function rotateHead(head: number[], angles: number[]): number[] {
  const [[low, high], [cosines, sines]] = [head, angles].map((values) => chunks(values, angles.length / 2));
  return [
    ...low.map((value, at) => value * cosines[at] - high[at] * sines[at]),
    ...high.map((value, at) => value * cosines[at] + low[at] * sines[at]),
    ...head.slice(angles.length),
  ];
}

/** The gradient of a function at a point, by central differences. */
export function slopeOf(f: (point: number[]) => number, point: number[]): number[] {
  return point.map((value, at) => (f(point.with(at, value + NUDGE)) - f(point.with(at, value - NUDGE))) / (2 * NUDGE));
}

/** The gradient at each row of `x`, from `dy` at the one row that `forward` makes of it. */
export function byDifferences(dy: Rows, x: Rows, forward: (row: number[], index: number) => Rows): Rows {
  return x.map((row, index) => slopeOf((point) => dot(forward(point, index)[0], dy[index]), row));
}

export function referenceOperations(rowsOf: (weight: StoredTensor) => Rows): Operations<Rows> {
  const pairwise = (a: Rows, b: Rows, combine: (a: number, b: number) => number): Rows =>
    a.map((row, index) => row.map((value, at) => combine(value, (b[index] ?? b[0])[at] ?? b[index][0])));
  const operations: Operations<Rows> = {
    constant: (values) => [[...values]],
    linear: (x, weight, bias) =>
      timesTransposed(x, rowsOf(weight)).map((row) => row.map((value, at) => value + (bias?.[at] ?? 0))),
    linearTransposed: (x, weight) => timesTransposed(x, transpose(rowsOf(weight))),
    rmsNorm: (x, [gain], epsilon) =>
      x.map((row) =>
        chunks(row, gain.length).flatMap((group) => {
          const scale = inverseRms(group, epsilon);
          return group.map((value, at) => value * scale * gain[at]);
        }),
      ),
    centre: (x) => x.map((row) => row.map((value) => value - sum(row) / row.length)),
    rotate: (x, angles, headDim) =>
      x.map((row, index) => chunks(row, headDim).flatMap((head) => rotateHead(head, angles[index]))),
    apply: (x, pointwise, constant = 1) => x.map((row) => row.map((value) => POINTWISE[pointwise](value, constant))),
    timesEach: (a, b) => pairwise(a, b, (left, right) => left * right),
    dotRows: (a, b) => a.map((row, index) => [dot(row, b[index])]),
    gate: (gate, x, activation) => pairwise(gate, x, (open, value) => POINTWISE[activation](open, 1) * value),
    add: (a, b) => pairwise(a, b, (left, right) => left + right),
    normScales: (a, b, epsilon) =>
      b.map((row, index) => [a ? inverseRms(a[index], epsilon) : 1, inverseRms(row, epsilon)]),
    logSumExp: (x) => x.map((row) => [logSumExp(row)]),
    argMax: (x) => x.map((row) => [row.indexOf(largest(row))]),
    rmsNormBack: (dy, x, gain, epsilon) => byDifferences(dy, x, (row) => operations.rmsNorm([row], gain, epsilon)),
    rotateBack: (dy, angles, headDim) =>
      byDifferences(dy, dy, (row, index) => operations.rotate([row], [angles[index]], headDim)),
    applyBack: (dy, x, pointwise, constant) =>
      byDifferences(dy, x, (row) => operations.apply([row], pointwise, constant)),
  };
  return operations;
}
