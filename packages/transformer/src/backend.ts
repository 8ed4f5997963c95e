// What a device supplies. The engine never reads a device's arrays: it cuts them up, hands them back, and downloads
// only what a request asked for.
import type { Blocking, KeyReduction, ModelShape, Precision, Span } from '@locos/core';
import type { StoredTensor } from '@locos/safetensors';

/** fp32 values in a device's memory. */
export interface DeviceArray {
  readonly length: number;
  /** A view, as of a typed array. */
  subarray(begin: number, end?: number): DeviceArray;
}

/** The device has no room for this step. The engine tries again with less at once. */
export class OutOfMemory extends Error {}

/** Copies `rows` runs of `width` values. A `fromStride` of 0 repeats one run. */
export interface Patch<A = DeviceArray> {
  from: A;
  fromStride: number;
  to: A;
  toStride: number;
  rows: number;
  width: number;
}

/**
 * What `upload` and `keep` return, and cache blocks, last until nothing refers to them. Every other array is scratch:
 * it can be made only inside `work`, and lasts until that ends or `recycle` is called without it.
 */
export interface Memory<A = DeviceArray> {
  work<T>(task: (recycle: (...live: A[]) => void) => Promise<T>): Promise<T>;
  upload(values: Float32Array): A;
  download(array: A): Promise<Float32Array>;
  /** Downloads the values at `indices`. */
  pick(array: A, indices: number[]): Promise<Float32Array>;
  /** One row for each part: the sum of its rows, taken in fp64. */
  sumRows(parts: A[], width: number): A;
  /** One part may be returned as it is. */
  concat(parts: A[]): A;
  keep(parts: A[]): A[];
  /** No two patches overlap. */
  overwrite(patches: Patch<A>[]): void;
  /** Rows of a weight, times `scale`. */
  lookUp(weight: StoredTensor, rows: number[], scale: number): A;
}

export type Activation = 'silu' | 'gelu_pytorch_tanh';

/** What the network is written in. A `T` is a matrix with a row for each token. */
export interface Operations<T> {
  /** One row. */
  constant(values: Float32Array): T;
  /** x weightᵀ + bias */
  linear(x: T, weight: StoredTensor, bias?: Float32Array): T;
  /** x weight */
  linearTransposed(x: T, weight: StoredTensor): T;
  /** Normalises each run of as many values as the one row of `gain` has. A run whose squares overflow becomes NaN. */
  rmsNorm(x: T, gain: T, epsilon: number): T;
  /** RoPE, pairing the two halves of each head. A row of `angles` is half a head of cosines, then the sines. */
  rotate(x: T, angles: T): T;
  /** activation(gate) times x */
  gate(gate: T, x: T, activation: Activation): T;
  add(a: T, b: T): T;
  /** For each row, what `rmsNorm` would multiply the rows of `a` and `b` by before its gain. Without `a`, 1. */
  normScales(a: T | undefined, b: T, epsilon: number): T;
  /** One value for each row. */
  logSumExp(x: T): T;
  /** The first column that holds each row's largest value. */
  argMax(x: T): T;
}

/** A piece of the network that runs as one call. */
export interface StageDefinition<In extends string, Out extends string> {
  /** The width of each input. */
  inputs: Record<In, number>;
  /** Many studies never call it, so a backend that loads weights ahead leaves these out. */
  onDemand?: boolean;
  build<T>(operations: Operations<T>, inputs: Record<In, T>): Record<Out, T>;
}

/** Outputs that are `unwanted` may come back empty. The others have the same bits either way. */
export type Stage<In extends string, Out extends string, A = DeviceArray> = (
  inputs: Record<In, A>,
  unwanted?: Out[],
) => Promise<Record<Out, A>>;

/** Keys and values of one layer, laid out as the backend likes. */
export interface CacheBlock {
  capacity: number;
}

/**
 * Consecutive positions of a sequence, in one block for each layer. A sequence's cache is a list of stretches, so
 * sequences share rows by pointing at the same blocks, and a row is never moved. Only the rows of a wrong draft, which
 * nobody shares, are written again.
 */
export interface Stretch<B = CacheBlock> {
  blocks: B[];
  /** The position of each block's first row. */
  start: number;
  /** Rows from this position on are unwritten, or belong to another sequence. */
  end: number;
}

/** `keys` and `values` are [rows, kvHeads, headDim], and go into the block from row `at` on. */
export interface CacheWrite<A = DeviceArray, B = CacheBlock> {
  block: B;
  at: number;
  keys: A;
  values: A;
}

/** A sequence's queries at consecutive positions, for all of which the `blockings` hold. */
export interface Attending<B = CacheBlock> {
  positions: Span;
  cache: Stretch<B>[];
  blockings: Blocking[];
}

/** Some positions of one sequence, in one layer. Their rows of keys are [positions, heads, width]. */
export interface Viewpoint<B = CacheBlock> {
  layer: number;
  cache: Stretch<B>[];
  positions: number[];
  width: number;
}

export interface AttentionShape extends ModelShape {
  intermediate: number;
  attentionScale: number;
}

/** Queries, directions and heads' outputs are [rows, heads, headDim]. */
export interface AttentionKernels<A = DeviceArray, B = CacheBlock> {
  allocate(capacity: number): B;
  store(writes: CacheWrite<A, B>[]): void;
  /** The queries of all the sequences are packed, in order. */
  attend(queries: A, layer: number, sequences: Attending<B>[]): Promise<A>;
  /** Attention weights. Only those of visible keys mean anything. */
  pattern(queries: A, view: Viewpoint<B>, blockings: Blocking[]): Promise<A>;
  /** Each weight times its key's value along the head's direction. */
  contributions(pattern: A, directions: A, view: Viewpoint<B>): Promise<A>;
  /** The `width` values that `reduceKeys` makes of each row of keys. For `top`, all their positions follow. */
  reduce(rows: A, view: Viewpoint<B>, keys: KeyReduction, width: number): A;
}

/** Nothing is loaded until its first use. */
export interface Backend<A = DeviceArray, B = CacheBlock> {
  /** Changes whenever results might. */
  version: string;
  device: string;
  precision: Precision;
  /** The free memory of a device that has its own. It holds every weight. */
  memoryBytes?: number;
  memory: Memory<A>;
  /** `resident` weights are converted once and kept; the others are read from their file at each call. */
  stage<In extends string, Out extends string>(
    definition: StageDefinition<In, Out>,
    resident: boolean,
  ): Stage<In, Out, A>;
  attention(shape: AttentionShape): AttentionKernels<A, B>;
  /** aᵀb, for matrices that both have `rows` rows. */
  multiply(a: Float32Array, b: Float32Array, rows: number): Promise<Float32Array>;
  /** Floating-point operations a second, in a short trial. */
  measureSpeed(): Promise<number>;
  close(): Promise<void>;
}

/** Lets the engine take a backend by its opaque types. It hands a backend only that backend's own arrays and blocks. */
export function opaque<A extends DeviceArray, B extends CacheBlock>(backend: Backend<A, B>): Backend {
  return backend as unknown as Backend;
}
