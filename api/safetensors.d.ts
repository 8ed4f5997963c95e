declare const BYTES_PER_VALUE: {
  readonly BF16: 2;
  readonly F16: 2;
  readonly F32: 4;
};
declare function byteLength({ shape, dtype }: Pick<StoredTensor, 'shape' | 'dtype'>): number;
declare function isFloat(tensor: ListedTensor): tensor is StoredTensor;
declare function readExactly(path: string, offset: number, into: Uint8Array): void;
declare function readHeader(file: string): {
  tensors: ListedTensor[];
  metadata: Record<string, unknown>;
};
declare function readMatrix({ path, offset, dtype, shape }: StoredTensor, into: Float32Array, stride?: number): void;
declare function readRow(matrix: StoredTensor, row: number): Float32Array;
declare function readValues(tensor: StoredTensor, first?: number, count?: number): Float32Array;
declare function writeTensors(path: string, tensors: NamedTensor[], metadata: Record<string, string>): Promise<void>;
interface NamedTensor {
  name: string;
  shape: number[];
  values: Float32Array;
}
interface StoredTensor {
  name: string;
  path: string;
  offset: number;
  dtype: 'BF16' | 'F16' | 'F32';
  shape: readonly number[];
}
type ListedTensor = Omit<StoredTensor, 'dtype'> & {
  dtype: string;
};
export {
  BYTES_PER_VALUE,
  ListedTensor,
  NamedTensor,
  StoredTensor,
  byteLength,
  isFloat,
  readExactly,
  readHeader,
  readMatrix,
  readRow,
  readValues,
  writeTensors,
};
