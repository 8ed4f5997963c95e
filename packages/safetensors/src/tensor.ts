/** Where a tensor lies in its file. */
export interface StoredTensor {
  name: string;
  /** With every link resolved. */
  path: string;
  offset: number;
  dtype: 'BF16' | 'F16' | 'F32';
  shape: readonly number[];
}

export const BYTES_PER_VALUE = { BF16: 2, F16: 2, F32: 4 } as const;

export function byteLength({ shape, dtype }: Pick<StoredTensor, 'shape' | 'dtype'>): number {
  return shape.reduce((count, length) => count * length, BYTES_PER_VALUE[dtype] as number);
}
