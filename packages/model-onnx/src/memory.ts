import { addInto, concatRows, getOrCreate } from '@locos/core';
import { type Memory, readRow } from '@locos/transformer';

/** onnxruntime-node reads typed arrays in place and copies its outputs into new ones, so they are the device's arrays. */
export const hostMemory: Memory<Float32Array> = {
  work: (task) => task(() => {}),
  upload: (values) => values,
  download: async (array) => array,
  pick: async (array, indices) => Float32Array.from(indices, (index) => array[index]),
  sumRows(parts, width) {
    const sums = parts.map((part) => {
      const total = new Float64Array(width);
      for (let at = 0; at < part.length; at += width) addInto(total, part.subarray(at));
      return new Float32Array(total);
    });
    return concatRows(sums);
  },
  concat: concatRows,
  keep: (parts) => parts.map((part) => part.slice()),
  overwrite(patches) {
    for (const { from, fromStride, to, toStride, rows, width } of patches) {
      for (let row = 0; row < rows; row++)
        to.set(from.subarray(row * fromStride, row * fromStride + width), row * toStride);
    }
  },
  lookUp(weight, rows, scale) {
    const read = new Map<number, Float32Array>();
    const values = concatRows(rows.map((row) => getOrCreate(read, row, () => readRow(weight, row))));
    return scale === 1 ? values : values.map((value) => value * scale);
  },
};
