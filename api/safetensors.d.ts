declare const BYTES_PER_VALUE: {
  readonly BF16: 2;
  readonly F16: 2;
  readonly F32: 4;
};
declare const rowLength: ({ shape }: Pick<StoredTensor, 'shape'>) => number;
declare function byteLength({ shape, dtype }: Pick<StoredTensor, 'shape' | 'dtype'>): number;
declare function derived({ name, path, offset }: ListedTensor, shape: readonly number[], fill: (into: Float32Array, first: number, rows: number) => void): StoredTensor;
declare function expandFp8(stored: ListedTensor, scales: StoredTensor, block: readonly number[]): StoredTensor | undefined;
declare function isFloat(tensor: ListedTensor): tensor is StoredTensor;
declare function pickRows(tensor: StoredTensor, picked: readonly number[]): StoredTensor;
declare function readExactly(path: string, offset: number, into: Uint8Array): void;
declare function readHeader(file: string): {
  tensors: ListedTensor[];
  metadata: Record<string, unknown>;
};
declare function readMatrix(tensor: StoredTensor, into: Float32Array, stride?: number): void;
declare function readRow(matrix: StoredTensor, row: number): Float32Array;
declare function readValues(tensor: StoredTensor): Float32Array;
declare function sliceRows(tensor: StoredTensor, first: number, rows: number): StoredTensor;
declare function transposed(matrix: StoredTensor): StoredTensor;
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
  derive?(firstRow: number, rows: number): Float32Array;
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
  derived,
  expandFp8,
  isFloat,
  pickRows,
  readExactly,
  readHeader,
  readMatrix,
  readRow,
  readValues,
  rowLength,
  sliceRows,
  transposed,
  writeTensors,
};
