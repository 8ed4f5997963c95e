import { AttentionKernels, AttentionShape, Backend, KvBlock, Memory, Traits } from "@locos/transformer";
import { Span } from "@locos/core";
declare class Scratch {
  private readonly free;
  private lent;
  take(length: number): Float32Array;
  takeHalves(length: number): Uint16Array;
  recycle(...live: Float32Array[]): void;
  during(task: () => void | Promise<void>): Promise<void>;
  private takeBack;
  clear(): void;
}
declare const HIDDEN = -1e+30;
declare const HOST_TRAITS: Traits;
declare function alignedFloats(length: number): Float32Array;
declare function attendEach<B extends KvBlock>(shape: AttentionShape, scratch: Scratch, attendOne: AttendOne<B>): AttentionKernels<Float32Array, B>['attend'];
declare function hostMemory(scratch: Scratch): Memory<Float32Array>;
declare function hostTaps<B extends KvBlock>(shape: AttentionShape, scratch: Scratch, { dot, softmax, weighKeys }: TapArithmetic<B>): Omit<AttentionKernels<Float32Array, B>, 'allocate' | 'store' | 'attend'>;
declare function linearBackInSlices(scratch: Scratch, { rowsAtOnce, takesBf16, addProduct }: SliceProducts): Backend<Float32Array>['linearBack'];
declare function measureSpeed(multiply: (size: number) => unknown): Promise<number>;
declare function pause(): Promise<void>;
interface AttendedBlock<B> {
  block: B;
  visible?: Span[];
  blocked?: {
    heads: readonly number[];
    rows: Span;
  }[];
}
interface SliceProducts {
  rowsAtOnce(columns: number): number;
  takesBf16: boolean;
  addProduct(total: Float32Array, dy: Float32Array, slice: Float32Array | Uint16Array, sizes: [rows: number, inner: number, columns: number]): void | Promise<void>;
}
interface TapArithmetic<B> {
  dot(vectors: Float32Array, blocks: B[], side: 'keys' | 'values'): Promise<BlockDots[]>;
  softmax(scores: Float32Array, width: number): Promise<Float32Array>;
  weighKeys(weights: Float32Array, block: B): Promise<Float32Array>;
}
type AttendOne<B> = (queries: Float32Array, blocks: AttendedBlock<B>[], z: Float32Array, layer: number) => Promise<void>;
type BlockDots = (step: number, head: number) => Float32Array;
export {
  AttendOne,
  AttendedBlock,
  BlockDots,
  HIDDEN,
  HOST_TRAITS,
  Scratch,
  SliceProducts,
  TapArithmetic,
  alignedFloats,
  attendEach,
  hostMemory,
  hostTaps,
  linearBackInSlices,
  measureSpeed,
  pause,
};
