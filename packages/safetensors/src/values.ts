import { getOrCreate, UserError } from '@locos/core';
import { getFloat16 } from '@petamoriken/float16';
import { readBytes } from './read-bytes';
import { BYTES_PER_VALUE, type StoredTensor } from './tensor';

/** Little enough to be converted while it is in the processor's cache. */
const BYTES_AT_ONCE = 2 ** 19;

const tables = new Map<string, Float32Array>();

/** The value of each pattern of 16 bits. */
function tableOf(dtype: 'BF16' | 'F16'): Float32Array {
  return getOrCreate(tables, dtype, () => {
    const bits = new DataView(new ArrayBuffer(4));
    return new Float32Array(2 ** 16).map((_, pattern) => {
      bits.setUint16(0, pattern);
      return dtype === 'BF16' ? bits.getFloat32(0) : getFloat16(bits, 0);
    });
  });
}

function widen(halves: Uint16Array, table: Float32Array, into: Float32Array): void {
  for (let index = 0; index < halves.length; index++) into[index] = table[halves[index]];
}

/** Reads a matrix as fp32, with its rows `stride` values apart. What lies between them is left as it is. */
export function readMatrix({ path, offset, dtype, shape }: StoredTensor, into: Float32Array, stride = shape[1]): void {
  const [rows, columns] = shape;
  const rowBytes = columns * BYTES_PER_VALUE[dtype];
  const step = Math.min(rows, Math.ceil(BYTES_AT_ONCE / rowBytes));
  const bytes = Buffer.alloc(step * rowBytes);
  for (let first = 0; first < rows; first += step) {
    const count = Math.min(step, rows - first);
    if (readBytes(path, offset + first * rowBytes, bytes).length < count * rowBytes)
      throw new UserError(`${path} has been cut short since it was opened. Fetch it again.`);
    for (let row = 0; row < count; row++) {
      const target = into.subarray((first + row) * stride);
      if (dtype === 'F32') target.set(new Float32Array(bytes.buffer, row * rowBytes, columns));
      else widen(new Uint16Array(bytes.buffer, row * rowBytes, columns), tableOf(dtype), target);
    }
  }
}

/** Reads `count` values as fp32, from the `first` on: by default, the whole of a vector. */
export function readValues(tensor: StoredTensor, first = 0, count = tensor.shape[0]): Float32Array {
  const values = new Float32Array(count);
  readMatrix({ ...tensor, offset: tensor.offset + first * BYTES_PER_VALUE[tensor.dtype], shape: [1, count] }, values);
  return values;
}

export function readRow(matrix: StoredTensor, row: number): Float32Array {
  return readValues(matrix, row * matrix.shape[1], matrix.shape[1]);
}
