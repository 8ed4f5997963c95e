// Every operation by its definition, in fp64, with no thought for speed.

import { sum } from '@locos/core';
import { chunks, largest } from '@locos/core/internal';
import type { StoredTensor } from '@locos/safetensors';
import type { Activation, Operations } from '../backend/contract';
import type { Rows } from './fixtures';

const ACTIVATIONS: Record<Activation, (x: number) => number> = {
  silu: (x) => x / (1 + Math.exp(-x)),
  gelu_pytorch_tanh: (x) => (x / 2) * (1 + Math.tanh(Math.sqrt(2 / Math.PI) * (x + 0.044715 * x ** 3))),
};

export const ACTIVATION_NAMES = Object.keys(ACTIVATIONS) as Activation[];

export const dot = (a: number[], b: number[]): number => a.reduce((total, value, at) => total + value * b[at], 0);

export const transpose = (rows: Rows): Rows => rows[0].map((_, column) => rows.map((row) => row[column]));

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
  const [[low, high], [cosines, sines]] = [head, angles].map((values) => chunks(values, head.length / 2));
  return [
    ...low.map((value, at) => value * cosines[at] - high[at] * sines[at]),
    ...high.map((value, at) => value * cosines[at] + low[at] * sines[at]),
  ];
}

export function referenceOperations(rowsOf: (weight: StoredTensor) => Rows): Operations<Rows> {
  const pairwise = (a: Rows, b: Rows, combine: (a: number, b: number) => number): Rows =>
    a.map((row, index) => row.map((value, at) => combine(value, b[index][at])));
  return {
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
    rotate: (x, angles) =>
      x.map((row, index) => chunks(row, angles[index].length).flatMap((head) => rotateHead(head, angles[index]))),
    gate: (gate, x, activation) => pairwise(gate, x, (open, value) => ACTIVATIONS[activation](open) * value),
    add: (a, b) => pairwise(a, b, (left, right) => left + right),
    normScales: (a, b, epsilon) =>
      b.map((row, index) => [a ? inverseRms(a[index], epsilon) : 1, inverseRms(row, epsilon)]),
    logSumExp: (x) => x.map((row) => [logSumExp(row)]),
    argMax: (x) => x.map((row) => [row.indexOf(largest(row))]),
  };
}
