// dy weight, from the weight's file. The resident copy is packed for the other product, and a second would double the memory.
import { bytesOf } from '@locos/core/internal';
import { type Backend, readExactly, readMatrix, type StoredTensor, sliceRows } from '@locos/transformer';
import type { Scratch } from './scratch';
import { pause } from './timing';

export interface SliceProducts {
  /** The rows of a weight to take at once: few enough to stay in the processor's cache. */
  rowsAtOnce(columns: number): number;
  /** Whether a slice may come in bf16, as its bits. */
  takesBf16: boolean;
  /** Adds dy slice to `total`. */
  addProduct(
    total: Float32Array,
    dy: Float32Array,
    slice: Float32Array | Uint16Array,
    sizes: [rows: number, inner: number, columns: number],
  ): void | Promise<void>;
}

export function linearBackInSlices(
  scratch: Scratch,
  { rowsAtOnce, takesBf16, addProduct }: SliceProducts,
): Backend<Float32Array>['linearBack'] {
  function read(slice: StoredTensor): Float32Array | Uint16Array {
    const count = slice.shape[0] * slice.shape[1];
    const values = takesBf16 && slice.dtype === 'BF16' ? scratch.takeHalves(count) : scratch.take(count);
    if (values instanceof Float32Array) readMatrix(slice, values);
    else readExactly(slice.path, slice.offset, bytesOf(values));
    return values;
  }

  return async (dy, weight) => {
    const [outputs, columns] = weight.shape;
    const [rows, step] = [dy.length / outputs, rowsAtOnce(columns)];
    const total = scratch.take(rows * columns).fill(0);
    for (let first = 0; first < outputs; first += step) {
      await pause();
      await scratch.during(() => {
        const inner = Math.min(step, outputs - first);
        const part = scratch.take(rows * inner);
        for (let row = 0; row < rows; row++)
          part.set(dy.subarray(row * outputs + first, row * outputs + first + inner), row * inner);
        return addProduct(total, part, read(sliceRows(weight, first, inner)), [rows, inner, columns]);
      });
    }
    return total;
  };
}
