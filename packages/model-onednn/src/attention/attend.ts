// Attention as two products for each KV block, with no pass for the softmax. The first stores each score's exponential, and
// the second adds up the weighted values and the weights. A softmax subtracts the largest score only to keep the
// exponentials in range, and bf16 has the range of fp32, so that is done only where they turn out to have left it.
import { type AttendedBlock, type AttendOne, HIDDEN } from '@locos/host';
import type { AttentionShape } from '@locos/transformer';
import { binary, copy, matmul } from '../native/primitives';
import { type PackedLayout, type Tensor, tensor } from '../native/tensor';
import type { Workspace } from '../workspace';
import type { HalfBlock } from './cache';
import { maskOf } from './mask';
import { byKvHead, transposed } from './queries';

/** Within this factor of 1, a sum of weights has lost no term that matters, and leaves room for the values. */
const SAFE_RANGE = 2 ** 80;
const TYPICAL_KEYS = 256;

/** One sequence's queries, and what they see. */
interface Job {
  rows: number;
  /** [kvHeads, headDim, queries] */
  queries: Tensor;
  blocks: AttendedBlock<HalfBlock>[];
}

export function createAttend(workspace: Workspace, shape: AttentionShape): AttendOne<HalfBlock> {
  const { engine, scratch } = workspace;
  const { heads, kvHeads, headDim, attentionScale: scale, scoreCap: cap } = shape;
  const group = heads / kvHeads;
  const layouts = new Map<number, PackedLayout>();

  function packQueries(vectors: Float32Array): Tensor {
    const plain = transposed(byKvHead(workspace, shape, vectors));
    const { dims } = plain;
    const layout = layouts.getOrInsertComputed(dims[2], () => engine.packedLayout(dims, TYPICAL_KEYS));
    const packed = { values: scratch.takeHalves(layout.bytes / 2), dims, packed: layout };
    copy(engine, packed, plain);
    return packed;
  }

  /** Each query's largest score, negated: [kvHeads, 1, queries]. */
  async function shiftsOf({ rows, queries, blocks }: Job): Promise<Tensor> {
    const count = queries.dims[2];
    const shifts = scratch.take(kvHeads * count).fill(-HIDDEN);
    for (const attended of blocks) {
      await scratch.during(() => {
        const { keys, length } = attended.block;
        const scores = scratch.take(kvHeads * length * count);
        const add = [maskOf(scratch, shape, attended, rows, count)];
        matmul(engine, tensor(scores, [kvHeads, length, count]), keys, queries, { scale, cap, add });
        for (let row = 0; row < kvHeads * length; row++) {
          const first = Math.floor(row / length) * count;
          for (let at = 0; at < count; at++)
            shifts[first + at] = Math.min(shifts[first + at], -scores[row * count + at]);
        }
      });
    }
    return tensor(shifts, [kvHeads, 1, count]);
  }

  /** The weighted values, and in the last row the sums of the weights: [kvHeads, headDim + 1, queries]. */
  async function weigh({ rows, queries, blocks }: Job, shifts?: Tensor): Promise<Float32Array> {
    const count = queries.dims[2];
    const totals = tensor(scratch.take(kvHeads * (headDim + 1) * count), [kvHeads, headDim + 1, count]);
    for (const [index, attended] of blocks.entries()) {
      await scratch.during(() => {
        const { keys, values, length } = attended.block;
        const weights = tensor(scratch.takeHalves(kvHeads * length * count), [kvHeads, length, count]);
        // A block's padding has no values, so it needs no mask unless a shift could make its weights infinite.
        const add = attended.visible || shifts ? [maskOf(scratch, shape, attended, rows, count)] : [];
        matmul(engine, weights, keys, queries, { scale, cap, add: shifts ? [...add, shifts] : add, exp: true });
        matmul(engine, totals, values, weights, { accumulate: index > 0 });
      });
    }
    return totals.values;
  }

  /** One over each sum of weights, as [rows, heads], and NaN for a sum that is out of range. */
  function inverseSums({ rows, queries }: Job, totals: Float32Array): Float32Array {
    const inverses = scratch.take(rows * heads);
    for (let head = 0; head < heads; head++) {
      const first = (Math.floor(head / group) * (headDim + 1) + headDim) * queries.dims[2] + (head % group) * rows;
      for (let row = 0; row < rows; row++) {
        const sum = totals[first + row];
        inverses[row * heads + head] = sum > 1 / SAFE_RANGE && sum < SAFE_RANGE ? 1 / sum : Number.NaN;
      }
    }
    return inverses;
  }

  return (vectors, blocks, z) =>
    scratch.during(async () => {
      const job = { rows: vectors.length / (heads * headDim), queries: packQueries(vectors), blocks };
      let totals = await weigh(job);
      let inverses = inverseSums(job, totals);
      if (inverses.includes(Number.NaN)) {
        totals = await weigh(job, await shiftsOf(job));
        inverses = inverseSums(job, totals);
      }
      const [dims, count] = [[job.rows, kvHeads, group, headDim], job.queries.dims[2]];
      copy(engine, tensor(z, dims), tensor(totals, dims, [1, (headDim + 1) * count, job.rows, count]));
      const byHead = tensor(z, [inverses.length, headDim]);
      binary(engine, 'multiply', byHead, byHead, tensor(inverses, [inverses.length, 1]));
    });
}
