/** Where a tensor lies in its file. */
export interface StoredTensor {
  name: string;
  /** With every link resolved. */
  path: string;
  offset: number;
  dtype: 'BF16' | 'F16' | 'F32';
  shape: readonly number[];
  /** For a tensor that does not lie in its file as it is: computes some whole rows. Its `dtype` is then F32. */
  derive?(firstRow: number, rows: number): Float32Array;
}

export const BYTES_PER_VALUE = { BF16: 2, F16: 2, F32: 4 } as const;

export function byteLength({ shape, dtype }: Pick<StoredTensor, 'shape' | 'dtype'>): number {
  return shape.reduce((count, length) => count * length, BYTES_PER_VALUE[dtype] as number);
}

/** The values in a row. Those of a vector are its single values. */
export const rowLength = ({ shape }: Pick<StoredTensor, 'shape'>): number => shape.slice(1).reduce((a, b) => a * b, 1);

/** Consecutive rows of a tensor, which reads nothing. */
export function sliceRows(tensor: StoredTensor, first: number, rows: number): StoredTensor {
  const { derive, offset, dtype } = tensor;
  const shape = tensor.shape.with(0, rows);
  if (derive) return { ...tensor, shape, derive: (from, count) => derive(first + from, count) };
  return { ...tensor, shape, offset: offset + first * rowLength(tensor) * BYTES_PER_VALUE[dtype] };
}
