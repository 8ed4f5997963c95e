/** fp32 values, or bf16 ones as their bits. */
export type Values = Float32Array | Uint16Array;

/** An arrangement of a matrix that oneDNN chose, and that only it can read. */
export interface PackedLayout {
  handle: number;
  bytes: number;
}

/** A view of an array. It is dense unless it has `strides` or is `packed`. */
export interface Tensor<V extends Values = Values> {
  values: V;
  dims: number[];
  strides?: number[];
  packed?: PackedLayout;
}

export function tensor<V extends Values>(values: V, dims: number[], strides?: number[]): Tensor<V> {
  return { values, dims, strides };
}

export const flat = <V extends Values>(values: V): Tensor<V> => tensor(values, [values.length]);

export const roundUp = (count: number, step: number): number => step * Math.ceil(count / step);
