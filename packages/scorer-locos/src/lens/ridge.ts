import { type Model, range } from '@locos/core';
import { addInto } from '@locos/core/internal';
import type { Translator } from './lens-file';

type Multiply = NonNullable<Model['multiply']>;

/** The inverse of a symmetric, positive definite matrix, by halves, so that all the arithmetic is in matrix products. */
async function invert(matrix: Float32Array, size: number, multiply: Multiply): Promise<Float32Array> {
  if (size === 1) return Float32Array.of(1 / matrix[0]);
  const [upper, lower] = [size >> 1, size - (size >> 1)];
  const part = (top: number, left: number, rows: number, columns: number): Float32Array => {
    const values = new Float32Array(rows * columns);
    for (const row of range(0, rows))
      values.set(matrix.subarray((top + row) * size + left).subarray(0, columns), row * columns);
    return values;
  };
  const side = part(0, upper, upper, lower);
  const first = await invert(part(0, 0, upper, upper), upper, multiply);
  const reach = await multiply(side, first, upper); // [lower, upper]
  const explained = await multiply(side, await multiply(first, side, upper), upper);
  const second = await invert(addInto(part(upper, upper, lower, lower), explained, -1), lower, multiply);
  const below = await multiply(second, reach, lower); // [lower, upper]
  addInto(first, await multiply(reach, below, lower));

  const inverse = new Float32Array(size * size);
  for (const row of range(0, upper)) inverse.set(first.subarray(row * upper, (row + 1) * upper), row * size);
  for (const row of range(0, lower)) {
    inverse.set(second.subarray(row * lower, (row + 1) * lower), (upper + row) * size + upper);
    for (let column = 0; column < upper; column++) {
      inverse[(upper + row) * size + column] = inverse[column * size + upper + row] = -below[row * upper + column];
    }
  }
  return inverse;
}

function columnSums(rows: Float32Array, width: number): Float64Array {
  const sums = new Float64Array(width);
  for (let at = 0; at < rows.length; at += width) addInto(sums, rows.subarray(at, at + width));
  return sums;
}

/** Least squares of y on x, both `width` wide, from rows that come in batches. */
export class RidgeRegression {
  private count = 0;
  /** The first batch's means. They are taken off every row, or fp32 would lose the variance beside the mean. */
  private origin?: Float64Array[];
  private readonly sums: Float64Array[];
  /** xᵀx and xᵀy */
  private readonly products: Float32Array[];

  constructor(
    private readonly width: number,
    private readonly multiply: Multiply,
  ) {
    this.sums = [0, 1].map(() => new Float64Array(width));
    this.products = [0, 1].map(() => new Float32Array(width * width));
  }

  /** Overwrites its arguments. */
  async add(x: Float32Array, y: Float32Array): Promise<void> {
    const { width } = this;
    const rows = x.length / width;
    this.count += rows;
    this.origin ??= [x, y].map((batch) => columnSums(batch, width).map((total) => total / rows));
    for (const [side, batch] of [x, y].entries()) {
      for (let at = 0; at < batch.length; at += width) addInto(batch.subarray(at, at + width), this.origin[side], -1);
      addInto(this.sums[side], columnSums(batch, width));
      addInto(this.products[side], await this.multiply(x, batch, rows));
    }
  }

  /** Each column of x is penalised by `ridge` times its own variance, since a few are far larger than the rest. */
  async solve(ridge: number): Promise<Translator> {
    const { width, count, multiply, origin = [] } = this;
    const means = this.sums.map((sums) => sums.map((total) => total / count));
    const [covariance, crossed] = this.products;
    for (const [side, product] of this.products.entries()) {
      for (const row of range(0, width))
        addInto(product.subarray(row * width, (row + 1) * width), means[side], -count * means[0][row]);
    }
    // A column that never varies gets no weight.
    for (const row of range(0, width)) covariance[row * (width + 1)] = covariance[row * (width + 1)] * (1 + ridge) || 1;
    const weight = await multiply(crossed, await invert(covariance, width, multiply), width);
    const [meanX, meanY] = means.map((mean, side) => addInto(mean, origin[side]));
    const bias = Float32Array.from(meanY, (mean, row) =>
      meanX.reduce((rest, value, column) => rest - weight[row * width + column] * value, mean),
    );
    return { weight, bias };
  }
}
