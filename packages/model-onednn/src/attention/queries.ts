import type { AttentionShape } from '@locos/transformer';
import { copy } from '../native/primitives';
import { roundUp, type Tensor, tensor } from '../native/tensor';
import type { Workspace } from '../workspace';
import { LANES } from './cache';

/**
 * [rows, heads, headDim] as [kvHeads, queries, headDim] in bf16. A KV head's queries go head by head and then row by
 * row, and are padded with values that mean nothing.
 */
export function byKvHead(
  { engine, scratch }: Workspace,
  { heads, kvHeads, headDim }: AttentionShape,
  vectors: Float32Array,
): Tensor<Uint16Array> {
  const [rows, group] = [vectors.length / (heads * headDim), heads / kvHeads];
  const queries = roundUp(rows * group, LANES);
  const values = scratch.takeHalves(kvHeads * queries * headDim);
  const dims = [rows, kvHeads, group, headDim];
  copy(engine, tensor(values, dims, [headDim, queries * headDim, rows * headDim, 1]), tensor(vectors, dims));
  return tensor(values, [kvHeads, queries, headDim]);
}

/** Swaps the last two axes of a dense tensor of three, and moves nothing. */
export function transposed({ values, dims: [batch, rows, columns] }: Tensor): Tensor {
  return tensor(values, [batch, columns, rows], [rows * columns, 1, columns]);
}
