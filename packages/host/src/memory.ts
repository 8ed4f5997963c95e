import { addInto, concatRows } from '@locos/core/internal';
import { inTurns, type Memory, readRow } from '@locos/transformer';
import type { Scratch } from './scratch';

/** Memory whose arrays are typed arrays, which a library reads and writes in place. */
export function hostMemory(scratch: Scratch): Memory<Float32Array> {
  const recycle = (...live: Float32Array[]): void => scratch.recycle(...live);
  const turn = inTurns();
  const concat = (parts: Float32Array[]): Float32Array => concatRows(parts, (length) => scratch.take(length));

  return {
    work: (task) => turn(() => task(recycle).finally(recycle)),
    upload: (values) => values,
    download: async (array) => array.slice(),
    pick: async (array, indices) => Float32Array.from(indices, (index) => array[index]),
    sumRows(parts, width) {
      const sums = parts.map((part) => {
        const total = new Float64Array(width);
        for (let at = 0; at < part.length; at += width) addInto(total, part.subarray(at));
        return new Float32Array(total);
      });
      return concat(sums);
    },
    concat,
    keep: (parts) => parts.map((part) => part.slice()),
    overwrite(copies) {
      for (const { from, fromStride, to, toStride, rows, width } of copies) {
        for (let row = 0; row < rows; row++)
          to.set(from.subarray(row * fromStride, row * fromStride + width), row * toStride);
      }
    },
    lookUp(weight, rows, scale) {
      const read = new Map<number, Float32Array>();
      const values = concat(rows.map((row) => read.getOrInsertComputed(row, () => readRow(weight, row))));
      return scale === 1 ? values : values.map((value) => value * scale);
    },
  };
}
