import { sum } from '@locos/core';
import { readMatrix } from '@locos/transformer';
import type { SuppliedWeight } from './graph';
import type { Tensor } from './native/environment';

/**
 * Reads the weights of one session after another into the same memory, which goes once the collector finds it idle.
 * The runtime's own conversion takes new memory three times over, and the system is slow to supply it.
 */
export function createStaging(): (weights: SuppliedWeight[]) => Record<string, Tensor> {
  let last: WeakRef<Float32Array> | undefined;
  return (weights) => {
    const size = sum(weights.map(({ matrix, width }) => matrix.shape[0] * width));
    let room = last?.deref();
    if (!room || room.length < size) {
      room = new Float32Array(size);
      last = new WeakRef(room);
    }
    const tensors: Record<string, Tensor> = {};
    for (const { name, matrix, width } of weights) {
      const [rows, columns] = matrix.shape;
      const values = room.subarray(0, rows * width);
      room = room.subarray(values.length);
      readMatrix(matrix, values, width);
      for (let row = 0; row < rows; row++) values.fill(0, row * width + columns, (row + 1) * width);
      tensors[name] = [values, [rows, width]];
    }
    return tensors;
  };
}
