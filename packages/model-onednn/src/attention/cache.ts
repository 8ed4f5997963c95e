import type { AttentionShape, CacheWrite, KvBlock } from '@locos/transformer';
import type { Engine } from '../native/engine';
import { copy } from '../native/primitives';
import { roundUp, type Tensor, tensor } from '../native/tensor';

/** The values in one of the processor's vectors. Padding to it costs no time, and bounds the primitives. */
export const LANES = 16;
const ONE = 0x3f80;

/**
 * A KV block in bf16, whose `length` positions are its capacity and some zeros. Both sides are the left of their
 * product, which oneDNN reads where it lies, once for all the queries of a KV head.
 */
export interface HalfBlock extends KvBlock {
  length: number;
  /** [kvHeads, length, headDim] */
  keys: Tensor<Uint16Array>;
  /** [kvHeads, headDim + 1, length]. The last row is ones, so the product that weighs the values also sums the weights. */
  values: Tensor<Uint16Array>;
}

export function allocateBlock({ kvHeads, headDim }: AttentionShape, capacity: number): HalfBlock {
  const length = roundUp(capacity, LANES);
  const [keys, values] = [headDim, headDim + 1].map((width) => new Uint16Array(kvHeads * length * width));
  for (let head = 0; head < kvHeads; head++) {
    const start = (head * (headDim + 1) + headDim) * length;
    values.fill(ONE, start, start + capacity);
  }
  return {
    capacity,
    length,
    keys: tensor(keys, [kvHeads, length, headDim]),
    values: tensor(values, [kvHeads, headDim + 1, length]),
  };
}

export function storeRows(
  engine: Engine,
  { kvHeads, headDim }: AttentionShape,
  { block, at, keys, values }: CacheWrite<Float32Array, HalfBlock>,
): void {
  const { length } = block;
  const dims = [keys.length / (kvHeads * headDim), kvHeads, headDim];
  copy(
    engine,
    tensor(block.keys.values.subarray(at * headDim), dims, [headDim, length * headDim, 1]),
    tensor(keys, dims),
  );
  copy(
    engine,
    tensor(block.values.values.subarray(at), dims, [1, (headDim + 1) * length, length]),
    tensor(values, dims),
  );
}
