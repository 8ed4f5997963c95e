import type { Span } from '@locos/core';
import type { StoredTensor } from '@locos/safetensors';

export type Activation = 'silu' | 'gelu_pytorch_tanh';

/** What the network is written in. A `T` is a matrix with a row for each token; all arithmetic is fp32. */
export interface Operations<T> {
  /** x weightᵀ + bias */
  linear(x: T, weight: StoredTensor, bias?: Float32Array): T;
  /** x weight */
  linearTransposed(x: T, weight: StoredTensor): T;
  /** Normalises each run of `gain.length` values. */
  rmsNorm(x: T, gain: Float32Array, epsilon: number): T;
  /** RoPE, pairing the two halves of each head. `cos` and `sin` are half a head wide. */
  rotate(x: T, cos: T, sin: T): T;
  activate(x: T, activation: Activation): T;
  add(a: T, b: T): T;
  /** `b` may be a single row. */
  multiply(a: T, b: T): T;
  /** One value for each row. */
  logSumExp(x: T): T;
  sumOfSquares(x: T): T;
}

/** A piece of the network that runs as one call. */
export interface StageDefinition<In extends string, Out extends string> {
  /** The width of each input. */
  inputs: Record<In, number>;
  build<T>(operations: Operations<T>, inputs: Record<In, T>): Record<Out, T>;
}

export type Stage<In extends string, Out extends string> = (
  inputs: Record<In, Float32Array>,
) => Promise<Record<Out, Float32Array>>;

/** A block of one layer's cache, each array laid out as [kvHeads, capacity, headDim]. */
export interface CacheBlock {
  keys: Float32Array;
  values: Float32Array;
  capacity: number;
}

export interface AttendedBlock {
  block: CacheBlock;
  /** The rows that each query sees; absent when every query sees them all. */
  visible?: Span[];
  /** Rows that some heads do not see, from any of the queries. It comes with `visible`. */
  blocked?: { heads: readonly number[]; rows: Span }[];
}

export interface AttentionShape {
  heads: number;
  kvHeads: number;
  headDim: number;
  scale: number;
}

/** Queries and results are [rows, heads, headDim]. */
export interface AttentionKernels {
  /** The queries are the sequence's last rows, and the blocks are in order. `visible` already allows for `window`. */
  attend(queries: Float32Array, blocks: AttendedBlock[], window: number | null): Promise<Float32Array>;
  /** Each head's vector against its KV head's keys or values, unscaled. For each block: [kvHeads, rows, heads / kvHeads, capacity]. */
  dot(vectors: Float32Array, blocks: Float32Array[]): Promise<Float32Array[]>;
  /** Of the scaled values, along each row. */
  softmax(scores: Float32Array, width: number): Promise<Float32Array>;
}

/** What a device supplies. Nothing is loaded until its first use. */
export interface Backend {
  /** Changes whenever results might. */
  version: string;
  device: string;
  /** `resident` weights are converted to fp32 once and kept; the others are read from their file at each call. */
  stage<In extends string, Out extends string>(definition: StageDefinition<In, Out>, resident: boolean): Stage<In, Out>;
  attention(shape: AttentionShape): AttentionKernels;
  /** aᵀb, for matrices that both have `rows` rows. */
  multiply(a: Float32Array, b: Float32Array, rows: number): Promise<Float32Array>;
  /** Floating-point operations a second, in a short trial. */
  measureSpeed(): Promise<number>;
  close(): Promise<void>;
}
