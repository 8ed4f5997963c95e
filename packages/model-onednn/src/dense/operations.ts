import type { Operations, StoredTensor } from '@locos/transformer';
import { binary, copy, largest, matmul, rmsNorm, softmax, unary, unaryBack } from '../native/primitives';
import { flat, type Tensor, tensor } from '../native/tensor';
import type { Workspace } from '../workspace';
import { centre, dotRows, rmsNormBack, rotate } from './loops';
import { TILE } from './product-shape';
import type { WeightSlice } from './weights';

/** A matrix of at most a tile of rows. */
export interface Value {
  values: Float32Array;
  width: number;
  /** The input that has as many rows. */
  rowsOf?: string;
  /** Its values in bf16, once a product has needed them, with room for a whole tile. */
  rounded?: Uint16Array;
}

const heightOf = ({ values, width }: Value): number => values.length / width;
const matrixOf = (x: Value): Tensor => tensor(x.values, [heightOf(x), x.width]);

export function createOperations(
  { engine, scratch }: Workspace,
  slicesOf: (weight: StoredTensor, transposed: boolean) => WeightSlice[],
): Operations<Value> {
  /** A new matrix with the rows of `x`, which `write` fills unless there are none. Padding rows fit after it. */
  function make(x: Value, width: number, write: (out: Value) => void): Value {
    if (x.values.length === 0) return { values: x.values, width, rowsOf: x.rowsOf };
    const out = { values: scratch.take(TILE * width).subarray(0, heightOf(x) * width), width };
    write(out);
    return out;
  }

  function product(x: Value, outputs: number, slices: () => WeightSlice[]): Value {
    return make(x, outputs, (out) => {
      if (!x.rounded) {
        x.rounded = scratch.takeHalves(TILE * x.width);
        copy(engine, tensor(x.rounded, [x.values.length]), flat(x.values));
      }
      for (const { first, shape, packed } of slices()) {
        const rows = shape.paddedRows(heightOf(x), packed);
        const part = tensor(out.values.subarray(first), [rows, shape.dims[1]], [outputs, 1]);
        matmul(engine, part, tensor(x.rounded, [rows, x.width]), packed);
      }
    });
  }

  const add = (a: Value, b: Value): Value =>
    make(a, a.width, (out) => binary(engine, 'add', matrixOf(out), matrixOf(a), matrixOf(b)));

  /** Norms each group of `x` into `out`, and returns each group's mean square. */
  function norm(out: Value, x: Value, gain: Float32Array, epsilon: number): Float32Array {
    const dims = [x.values.length / gain.length, gain.length];
    const meanSquares = scratch.take(dims[0]);
    rmsNorm(engine, tensor(out.values, dims), meanSquares, tensor(x.values, dims), gain, epsilon);
    return meanSquares;
  }

  const rotated = (x: Value, angles: Value, headDim: number, sign: number): Value =>
    make(x, x.width, (out) => rotate(out.values, x.values, angles.values, [x.width, headDim, angles.width], sign));

  const map = (x: Value, kind: Parameters<typeof unary>[1], factor?: number): Value =>
    make(x, x.width, (out) => unary(engine, kind, flat(out.values), flat(x.values), factor));

  const largestOf = (x: Value): Value =>
    make(x, 1, (out) => (x.width > 1 ? largest(engine, matrixOf(out), matrixOf(x)) : out.values.set(x.values)));

  return {
    constant: (values) => ({ values, width: values.length }),
    linear(x, weight, bias) {
      const unbiased = product(x, weight.shape[0], () => slicesOf(weight, false));
      return bias ? add(unbiased, { values: bias, width: bias.length }) : unbiased;
    },
    linearTransposed: (x, weight) => product(x, weight.shape[1], () => slicesOf(weight, true)),
    rmsNorm: (x, gain, epsilon) =>
      make(x, x.width, (out) =>
        norm(out, x, gain.values, epsilon).forEach((meanSquare, group) => {
          if (!Number.isFinite(meanSquare)) out.values.fill(Number.NaN, group * gain.width, (group + 1) * gain.width);
        }),
      ),
    centre: (x) => make(x, x.width, (out) => centre(out.values, x.values, x.width)),
    rotate: (x, angles, headDim) => rotated(x, angles, headDim, 1),
    rotateBack: (dy, angles, headDim) => rotated(dy, angles, headDim, -1),
    rmsNormBack: (dy, x, gain, epsilon) =>
      make(x, x.width, (out) => rmsNormBack(out.values, dy.values, x.values, gain.values, epsilon)),
    apply(x, pointwise, constant = 1) {
      if (pointwise === 'softCap') return map(map(map(x, 'linear', 1 / constant), 'tanh'), 'linear', constant);
      return pointwise === 'times' ? map(x, 'linear', constant) : map(x, pointwise);
    },
    applyBack(dy, x, pointwise, constant = 1) {
      if (pointwise === 'times') return map(dy, 'linear', constant);
      const [kind, input] =
        pointwise === 'softCap' ? (['tanh', map(x, 'linear', 1 / constant)] as const) : [pointwise, x];
      return make(x, x.width, (out) => unaryBack(engine, kind, flat(out.values), flat(dy.values), flat(input.values)));
    },
    timesEach: (a, b) => make(a, a.width, (out) => binary(engine, 'multiply', matrixOf(out), matrixOf(a), matrixOf(b))),
    dotRows: (a, b) => make(a, 1, (out) => dotRows(out.values, a.values, b.values, a.width)),
    gate: (gate, x, activation) =>
      make(x, x.width, ({ values }) => {
        unary(engine, activation, flat(values), flat(gate.values));
        binary(engine, 'multiply', flat(values), flat(values), flat(x.values));
      }),
    add,
    normScales: (a, b, epsilon) =>
      make(b, 2, ({ values }) => {
        values.fill(1);
        const ones = scratch.take(b.width).fill(1);
        for (const [column, x] of [a, b].entries()) {
          if (!x) continue;
          make(x, x.width, (normed) =>
            norm(normed, x, ones, epsilon).forEach((meanSquare, row) => {
              values[2 * row + column] = Number.isFinite(meanSquare) ? (meanSquare + epsilon) ** -0.5 : Number.NaN;
            }),
          );
        }
      }),
    logSumExp: (x) =>
      make(x, 1, ({ values }) => {
        const logProbs = make(x, x.width, (out) => softmax(engine, 'log', matrixOf(out), matrixOf(x)));
        const [top, topLogProb] = [largestOf(x), largestOf(logProbs)];
        values.set(top.values.map((value, row) => value - topLogProb.values[row]));
      }),
    argMax: (x) =>
      make(x, 1, ({ values }) =>
        largestOf(x).values.forEach((top, row) => {
          values[row] = Math.max(0, x.values.subarray(row * x.width, (row + 1) * x.width).indexOf(top));
        }),
      ),
  };
}
