// The contract between the scheduler and a device. The scheduler never reads a device's arrays: it cuts them up, hands
// them back, and downloads only what a request asked for.
import type { Blocking, KeyReduction, ModelShape, Precision, Span } from '@locos/core';
import type { StoredTensor } from '@locos/safetensors';

/** fp32 values in a device's memory. */
export interface DeviceArray {
  readonly length: number;
  /** A view, as of a typed array. */
  subarray(begin: number, end?: number): DeviceArray;
}

/** The error of a device that has no room for a step. The scheduler tries again with less at once. */
export class OutOfMemory extends Error {}

/** A copy of `rows` rows of `width` values. A `fromStride` of 0 repeats one row. */
export interface StridedCopy<A = DeviceArray> {
  from: A;
  fromStride: number;
  to: A;
  toStride: number;
  rows: number;
  width: number;
}

/**
 * A device's arrays. What `upload` and `keep` return lasts until it is freed, as KV blocks do. Every other array is
 * scratch: it can be made only inside `work`, and lasts until that ends or `recycle` is called without it.
 */
export interface Memory<A = DeviceArray> {
  /** Runs tasks one at a time. */
  work<T>(task: (recycle: (...live: A[]) => void) => Promise<T>): Promise<T>;
  upload(values: Float32Array): A;
  download(array: A): Promise<Float32Array>;
  /** Downloads the values at `indices`. */
  pick(array: A, indices: number[]): Promise<Float32Array>;
  /** One row for each part: the sum of its rows, taken in fp64. */
  sumRows(parts: A[], width: number): A;
  /** The parts, end to end. A single part may be returned as it is. */
  concat(parts: A[]): A;
  /** A lasting copy of each part. */
  keep(parts: A[]): A[];
  /** Makes copies, of which no two overlap. */
  overwrite(copies: StridedCopy<A>[]): void;
  /** Rows of a weight, times `scale`. */
  lookUp(weight: StoredTensor, rows: number[], scale: number): A;
}

export type GateActivation = 'silu' | 'gelu_pytorch_tanh';
export type Activation = GateActivation | 'gelu';
/** A function of one value. With the constant c, `times` is c x and `softCap` is c tanh(x / c). */
export type Pointwise = Activation | 'times' | 'softCap';

/** The operations that the network is written in. A `T` is a matrix with a row for each token. */
export interface Operations<T> {
  /** A matrix of one row. */
  constant(values: Float32Array): T;
  /** x weightᵀ + bias */
  linear(x: T, weight: StoredTensor, bias?: Float32Array): T;
  /** x weight */
  linearTransposed(x: T, weight: StoredTensor): T;
  /** RMSNorm of each group of as many values as the one row of `gain` has. A group whose squares overflow becomes NaN. */
  rmsNorm(x: T, gain: T, epsilon: number): T;
  /** Each row less its mean. */
  centre(x: T): T;
  /**
   * RoPE on as many of each head's first values as a row of `angles` has, pairing their two halves. Such a row is
   * the cosines, then the sines.
   */
  rotate(x: T, angles: T, headDim: number): T;
  apply(x: T, pointwise: Pointwise, constant?: number): T;
  /** activation(gate) times x */
  gate(gate: T, x: T, activation: GateActivation): T;
  /** `b` may be one row, which is added to each. */
  add(a: T, b: T): T;
  /** Value by value. `b` may be one column, which multiplies each. */
  timesEach(a: T, b: T): T;
  /** One column: the dot product of each row of `a` with that of `b`. */
  dotRows(a: T, b: T): T;
  /** Two values a row: what `rmsNorm` would multiply the rows of `a` and `b` by before its gain. Without `a`, 1. */
  normScales(a: T | undefined, b: T, epsilon: number): T;
  /** The log of the sum of each row's exponentials. */
  logSumExp(x: T): T;
  /** The first column that holds each row's largest value. */
  argMax(x: T): T;
  /** The gradient at the `x` of `rmsNorm`, from `dy` at its result. */
  rmsNormBack(dy: T, x: T, gain: T, epsilon: number): T;
  /** The gradient at the `x` of `rotate`. */
  rotateBack(dy: T, angles: T, headDim: number): T;
  /** The gradient at the `x` of `apply`. */
  applyBack(dy: T, x: T, pointwise: Pointwise, constant?: number): T;
}

/** A part of the network that runs as one call. */
export interface SubgraphDefinition<In extends string, Out extends string> {
  /** The width of each input. */
  inputs: Record<In, number>;
  /** Whether many studies never call it. A backend that loads weights ahead leaves these out. */
  onDemand?: boolean;
  build<T>(operations: Operations<T>, inputs: Record<In, T>): Record<Out, T>;
}

/**
 * A subgraph that is ready to run. Outputs that are `unwanted` may come back empty, which changes no bit of the others.
 * Those in `rounded` will be read only by `linear` or `attend`, so they may be held as these round their inputs.
 */
export type Subgraph<In extends string, Out extends string, A = DeviceArray> = (
  inputs: Record<In, A>,
  unwanted?: Out[],
  rounded?: Out[],
) => Promise<Record<Out, A>>;

/** The keys and values of up to `capacity` positions in one layer, laid out as the backend likes. */
export interface KvBlock {
  capacity: number;
}

/**
 * Consecutive positions of a sequence, with their KV block in each layer. A sequence's cache is a list of ranges (its
 * block table), so sequences share rows by pointing at the same blocks, and a row is never moved. Only the rows of a
 * wrong draft, which nobody shares, are written again.
 */
export interface BlockRange<B = KvBlock> {
  blocks: B[];
  /** The position of each block's first row. */
  start: number;
  /** The first position whose row is unwritten, or belongs to another sequence. */
  end: number;
}

/** Rows for a block, from its row `at` on. `keys` and `values` are [rows, kvHeads, headDim]. */
export interface CacheWrite<A = DeviceArray, B = KvBlock> {
  block: B;
  at: number;
  keys: A;
  values: A;
}

/** A sequence's queries at consecutive positions, for all of which the `blockings` hold. */
export interface SequenceQueries<B = KvBlock> {
  positions: Span;
  cache: BlockRange<B>[];
  blockings: Blocking[];
}

/** The queries that a tap asks about, in one sequence and layer. Their rows of keys are [positions, heads, width]. */
export interface TappedQueries<B = KvBlock> {
  layer: number;
  cache: BlockRange<B>[];
  positions: number[];
  width: number;
}

export interface AttentionShape extends ModelShape {
  attentionScale: number;
  /** The c of c tanh(x / c), which the scaled scores go through before any is hidden. */
  scoreCap?: number;
}

/** Below this, the weight of all keys but one is lost in fp32's rounding. */
export const LEAST_WEIGHT = 1e-4;

/** The KV cache and what reads it. Queries, directions and heads' outputs are [rows, heads, headDim]. */
export interface AttentionKernels<A = DeviceArray, B = KvBlock> {
  allocate(capacity: number): B;
  store(writes: CacheWrite<A, B>[]): void;
  /** The heads' outputs. The queries of all the sequences are packed, in order. `rounded` is as for a `Subgraph`. */
  attend(queries: A, layer: number, sequences: SequenceQueries<B>[], rounded?: boolean): Promise<A>;
  /** Attention weights. Only those of visible keys mean anything. */
  pattern(queries: A, view: TappedQueries<B>, blockings: Blocking[]): Promise<A>;
  /** Each weight times its key's value along the head's direction. With no `pattern`, every weight is 1. */
  contributions(pattern: A | undefined, directions: A, view: TappedQueries<B>): Promise<A>;
  /**
   * The gradient at the softmax's input, from the contributions along the gradient at z: each one, less its weight's
   * share of their sum. With `alone`, that over the weight of the other keys, or over `LEAST_WEIGHT`.
   */
  softmaxBack(pattern: A, contributions: A, view: TappedQueries<B>, alone: boolean): A;
  /** The gradient at the scores before their cap, from `rows` after it. Only a shape with a `scoreCap` has a use for it. */
  capBack(rows: A, queries: A, view: TappedQueries<B>): Promise<A>;
  /** For each row of keys, the sum of its numbers times their keys, times the attention's scale. */
  weighKeys(rows: A, view: TappedQueries<B>): Promise<A>;
  /** [keys, kvHeads, headDim]: for each of some keys, the sum of `factor` times its number times the vector, over the rows that see it. */
  spread(rows: A, vectors: A, view: TappedQueries<B>, keys: Span, factor: number): A;
  /** The `width` values that `reduceKeys` makes of each row of keys. For `top`, all their positions follow. */
  reduce(rows: A, view: TappedQueries<B>, keys: KeyReduction, width: number): A;
}

/** What a backend supports, what it spends memory on, and the sizes at which it is fast. The planner reads them. */
export interface Traits {
  /** The number that a model's hidden, MLP and head widths must be multiples of. */
  widthMultiple: number;
  widestHead: number;
  /** Whether it throws `OutOfMemory` when it is full. If not, the plan assumes that every cached row is watched. */
  reportsOutOfMemory: boolean;
  /** How to run with weights that are read from their file at each call. Without it, every weight must fit. */
  streaming?: Pick<Traits, 'passRows' | 'cacheShare'>;
  /** The bytes that it takes with no model. */
  overhead: number;
  /** Whether `lookUp` holds the whole matrix. If not, it reads rows from the file. */
  holdsEmbedding: boolean;
  /** Whether `linearTransposed` holds a second copy of its weight. */
  copiesTransposed: boolean;
  /** The most rows in a KV block, and so in a prefill chunk. Results may depend on it. */
  blockSize: number;
  /** The rows that a forward pass needs to be efficient. */
  passRows: number;
  /** A longer pass that is faster still, and the share of the spare memory that it may take. */
  longPass?: { rows: number; share: number };
  /** The most conditions that are worth running in one pass. */
  conditions: number;
  /** The share of the spare memory that the cache may take. */
  cacheShare: number;
  /** The most cache that is worth its memory: a share of the resident weights, and some bytes more. */
  usefulCache?: { share: number; bytes: number };
  /** The extra cache for long outputs that go on decoding beside the next prompts, as a share of the rest. */
  carriedShare: number;
  /** A precision in which the device is about twice as fast, and a sentence on what that still needs. */
  faster?: { precision: Precision; needs?: string };
  /** What a user can do about a model that does not fit. It ends "Use a smaller model, ...". */
  remedy: string;
}

/** A device's operations and memory. Nothing is loaded until its first use. */
export interface Backend<A = DeviceArray, B = KvBlock> {
  /** A text that changes whenever results might. */
  version: string;
  device: string;
  precision: Precision;
  traits: Traits;
  /** The free memory of a device that has its own. The others use the machine's. */
  memoryBytes?: number;
  memory: Memory<A>;
  /** Prepares a subgraph. `resident` weights are converted once and kept; the others are streamed. */
  subgraph<In extends string, Out extends string>(
    definition: SubgraphDefinition<In, Out>,
    resident: boolean,
  ): Subgraph<In, Out, A>;
  /** dy weight, the gradient at the `x` of `linear`. It holds no second copy of the weight. */
  linearBack(dy: A, weight: StoredTensor): Promise<A>;
  attention(shape: AttentionShape): AttentionKernels<A, B>;
  /**
   * Frees what one call of `upload`, `keep` or `allocate` returned, once the work that is queued has been done. A
   * backend whose memory is garbage-collected leaves it out.
   */
  free?(parts: (A | B)[]): void;
  /** Reads weights now that it would read at their first use, as far as they fit. */
  preload?(weights: StoredTensor[]): Promise<void>;
  /** aᵀb, for matrices that both have `rows` rows. */
  multiply(a: Float32Array, b: Float32Array, rows: number): Promise<Float32Array>;
  /** Floating-point operations a second, in a short trial. */
  measureSpeed(): Promise<number>;
  close(): Promise<void>;
}

/** Hides the types of a backend's arrays and blocks. That is safe, since it is only ever handed its own. */
export function opaque<A extends DeviceArray, B extends KvBlock>(backend: Backend<A, B>): Backend {
  return backend as unknown as Backend;
}
