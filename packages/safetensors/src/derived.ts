// Tensors that are computed from those in a file, each time that they are read.
import { runsOf } from '@locos/core/internal';
import type { ListedTensor } from './read';
import { readExactly } from './read-bytes';
import { rowLength, type StoredTensor, sliceRows } from './tensor';
import { readMatrix, readValues } from './values';

/** The value of each byte of FP8's E4M3: a sign, four bits of exponent and three of fraction, with no infinity. */
const E4M3 = new Float32Array(256).map((_, byte) => {
  const [exponent, fraction] = [(byte >> 3) & 15, (byte & 7) / 8];
  const size = exponent === 0 ? fraction * 2 ** -6 : (1 + fraction) * 2 ** (exponent - 7);
  return (byte & 127) === 127 ? Number.NaN : byte < 128 ? size : -size;
});

/** `fill` writes rows from `first` on into an array of zeros. */
export function derived(
  { name, path, offset }: ListedTensor,
  shape: readonly number[],
  fill: (into: Float32Array, first: number, rows: number) => void,
): StoredTensor {
  function derive(first: number, rows: number): Float32Array {
    const values = new Float32Array(rows * rowLength({ shape }));
    fill(values, first, rows);
    return values;
  }
  return { name, path, offset, dtype: 'F32', shape, derive };
}

/** The matrix that was last read to be transposed. Its rows are mostly asked for in slices, one after another. */
let lastRead: { matrix: StoredTensor; values: Float32Array } | undefined;
/** Rows that are written side by side, so that each line of the processor's cache is read once. */
const ABREAST = 16;

export function transposed(matrix: StoredTensor): StoredTensor {
  const [height, width] = matrix.shape;
  return derived(matrix, [width, height], (into, first, rows) => {
    if (lastRead?.matrix !== matrix) lastRead = { matrix, values: readValues(matrix) };
    const { values } = lastRead;
    for (let start = 0; start < rows; start += ABREAST) {
      const end = Math.min(rows, start + ABREAST);
      for (let column = 0; column < height; column++)
        for (let row = start; row < end; row++) into[row * height + column] = values[column * width + first + row];
    }
  });
}

/** The listed rows. Consecutive ones stay where they lie. */
export function pickRows(tensor: StoredTensor, picked: readonly number[]): StoredTensor {
  const runsIn = (rows: readonly number[]): number[][] => runsOf(rows, (run, row) => row === run[0] + run.length);
  if (runsIn(picked).length === 1) return sliceRows(tensor, picked[0], picked.length);
  return derived(tensor, tensor.shape.with(0, picked.length), (into, first, rows) => {
    for (const run of runsIn(picked.slice(first, first + rows))) {
      readMatrix(sliceRows(tensor, run[0], run.length), into);
      into = into.subarray(run.length * rowLength(tensor));
    }
  });
}

/**
 * A matrix in FP8, or a stack of them as one, with each block of `block` rows and columns times its own scale. Undefined if the
 * scales are not one for each block.
 */
export function expandFp8(
  stored: ListedTensor,
  scales: StoredTensor,
  block: readonly number[],
): StoredTensor | undefined {
  const [columns, height, count = 1] = stored.shape.toReversed();
  const [down, across] = [Math.ceil(height / block[0]), Math.ceil(columns / block[1])];
  const factors = readValues({ ...scales, shape: [scales.shape.reduce((a, b) => a * b, 1)] });
  if (factors.length !== count * down * across) return undefined;
  return derived(stored, [count * height, columns], (into, first, rows) => {
    const bytes = new Uint8Array(rows * columns);
    readExactly(stored.path, stored.offset + first * columns, bytes);
    for (let row = 0; row < rows; row++) {
      const blockRow = Math.floor((first + row) / height) * down + Math.floor(((first + row) % height) / block[0]);
      for (let part = 0; part < across; part++) {
        const [factor, end] = [
          factors[blockRow * across + part],
          row * columns + Math.min(columns, (part + 1) * block[1]),
        ];
        for (let at = row * columns + part * block[1]; at < end; at++) into[at] = E4M3[bytes[at]] * factor;
      }
    }
  });
}
