import { readExactly } from './read-bytes';
import { BYTES_PER_VALUE, type StoredTensor } from './tensor';

/** The bytes to read at once: few enough to be converted while they are in the processor's cache. */
const BYTES_AT_ONCE = 2 ** 19;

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
export function readMatrix({ path, offset, dtype, shape }: StoredTensor, into: Float32Array, stride = shape[1]): void {
  const [rows, columns] = shape;
  const rowBytes = columns * BYTES_PER_VALUE[dtype];
  const step = Math.min(rows, Math.ceil(BYTES_AT_ONCE / rowBytes));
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

/** Reads `count` values as fp32, from the `first` on: by default, the whole of a vector. */
export function readValues(tensor: StoredTensor, first = 0, count = tensor.shape[0]): Float32Array {
  const values = new Float32Array(count);
  readMatrix({ ...tensor, offset: tensor.offset + first * BYTES_PER_VALUE[tensor.dtype], shape: [1, count] }, values);
  return values;
}

export function readRow(matrix: StoredTensor, row: number): Float32Array {
  return readValues(matrix, row * matrix.shape[1], matrix.shape[1]);
}
