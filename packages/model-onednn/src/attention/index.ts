import { attendEach, hostTaps, type TapArithmetic } from '@locos/host';
import type { AttentionKernels, AttentionShape } from '@locos/transformer';
import { matmul, softmax, unary } from '../native/primitives';
import { flat, tensor } from '../native/tensor';
import { rounded, type Workspace } from '../workspace';
import { createAttend } from './attend';
import { allocateBlock, type HalfBlock, storeRows } from './cache';
import { byKvHead, transposed } from './queries';

function tapArithmetic(workspace: Workspace, shape: AttentionShape): TapArithmetic<HalfBlock> {
  const { engine, scratch } = workspace;
  const { heads, kvHeads, headDim } = shape;
  const group = heads / kvHeads;
  return {
    async dot(vectors, blocks, side) {
      const left = byKvHead(workspace, shape, vectors);
      const [steps, count] = [vectors.length / (heads * headDim), left.dims[1]];
      return blocks.map(({ keys, values, length }) => {
        const withoutOnes = tensor(values.values, [kvHeads, headDim, length], [(headDim + 1) * length, length, 1]);
        const dots = scratch.take(kvHeads * count * length);
        matmul(engine, tensor(dots, [kvHeads, count, length]), left, side === 'keys' ? transposed(keys) : withoutOnes);
        return (step, head) =>
          dots.subarray((Math.floor(head / group) * count + (head % group) * steps + step) * length);
      });
    },
    async weighKeys(weights, { keys, capacity, length }) {
      const rows = weights.length / (kvHeads * capacity);
      const sums = tensor(scratch.take(kvHeads * rows * headDim), [kvHeads, rows, headDim]);
      const unpadded = tensor(keys.values, [kvHeads, capacity, headDim], [length * headDim, headDim, 1]);
      matmul(engine, sums, tensor(rounded(workspace, weights), [kvHeads, rows, capacity]), unpadded);
      return sums.values;
    },
    async softmax(scores, width) {
      const rows = tensor(scores, [scores.length / width, width]);
      unary(engine, 'linear', flat(scores), flat(scores), shape.attentionScale);
      softmax(engine, 'plain', rows, rows);
      return scores;
    },
  };
}

export function createAttention(
  workspace: Workspace,
  shape: AttentionShape,
): AttentionKernels<Float32Array, HalfBlock> {
  const { engine, scratch } = workspace;
  return {
    allocate: (capacity) => allocateBlock(shape, capacity),
    store(writes) {
      for (const write of writes) storeRows(engine, shape, write);
    },
    attend: attendEach(shape, scratch, createAttend(workspace, shape)),
    ...hostTaps(shape, scratch, tapArithmetic(workspace, shape)),
  };
}
