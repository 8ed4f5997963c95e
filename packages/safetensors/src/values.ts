import { readExactly } from './read-bytes';
import { BYTES_PER_VALUE, rowLength, type StoredTensor, sliceRows } from './tensor';

/** The bytes to read at once: few enough to be converted while they are in the processor's cache. */
const BYTES_AT_ONCE = 2 ** 19;
const DERIVED_ROWS = 1024;

function widenFloat16({ buffer, byteOffset, length }: Uint16Array, into: Float32Array): void {
  into.set(new Float16Array(buffer, byteOffset, length));
}

/** Widens bf16, which is the upper half of an fp32. Two native copies do it in half the time of a loop. */
function widenBfloat16(halves: Uint16Array, { buffer, byteOffset }: Float32Array): void {
  new Uint32Array(buffer, byteOffset, halves.length).set(halves);
  new Uint16Array(buffer, byteOffset, 2 * halves.length).copyWithin(1, 0).fill(0, 0, 1);
}

const WIDEN = { F16: widenFloat16, BF16: widenBfloat16 };

/** Reads a matrix as fp32, with its rows `stride` values apart. What lies between them is left as it is. */
export function readMatrix(tensor: StoredTensor, into: Float32Array, stride = rowLength(tensor)): void {
  const { path, offset, dtype, derive } = tensor;
  const [rows, columns] = [tensor.shape[0], rowLength(tensor)];
  const rowBytes = columns * BYTES_PER_VALUE[dtype];
  const step = Math.min(rows, Math.ceil(BYTES_AT_ONCE / rowBytes));
  if (derive) {
    for (let first = 0; first < rows; first += DERIVED_ROWS) {
      const values = derive(first, Math.min(DERIVED_ROWS, rows - first));
      for (let at = 0; at < values.length; at += columns)
        into.set(values.subarray(at, at + columns), (first + at / columns) * stride);
    }
    return;
  }
  const bytes = Buffer.alloc(step * rowBytes);
  for (let first = 0; first < rows; first += step) {
    const count = Math.min(step, rows - first);
    readExactly(path, offset + first * rowBytes, bytes.subarray(0, count * rowBytes));
    for (let row = 0; row < count; row++) {
      const target = into.subarray((first + row) * stride);
      if (dtype === 'F32') target.set(new Float32Array(bytes.buffer, row * rowBytes, columns));
      else WIDEN[dtype](new Uint16Array(bytes.buffer, row * rowBytes, columns), target);
    }
  }
}

/** Reads a whole tensor as fp32. */
export function readValues(tensor: StoredTensor): Float32Array {
  const values = new Float32Array(tensor.shape[0] * rowLength(tensor));
  // A vector is read as one row, and not as many rows of one value.
  readMatrix(tensor.shape.length > 1 || tensor.derive ? tensor : { ...tensor, shape: [1, values.length] }, values);
  return values;
}

export function readRow(matrix: StoredTensor, row: number): Float32Array {
  return readValues(sliceRows(matrix, row, 1));
}
