import { type AttentionKernels, type AttentionShape, type KvBlock, LEAST_WEIGHT } from '@locos/transformer';
import type { Scratch } from './scratch';
import { eachRow } from './visible-blocks';

/** The kernels of attention's backward pass. Only `weighBlock` does enough arithmetic to need a library. */
export function attentionBack<B extends KvBlock>(
  shape: AttentionShape,
  scratch: Scratch,
  weighBlock: (weights: Float32Array, block: B) => Promise<Float32Array>,
): Pick<AttentionKernels<Float32Array, B>, 'softmaxBack' | 'weighKeys' | 'spread'> {
  const { heads, kvHeads, headDim, attentionScale } = shape;
  const group = heads / kvHeads;
  const kvHeadOf = (row: number): number => Math.floor((row % heads) / group);

  function addScaled(into: Float32Array, to: number, values: Float32Array, from: number, factor: number): void {
    for (let at = 0; at < headDim; at++) into[to + at] += factor * values[from + at];
  }

  return {
    softmaxBack(pattern, contributions, view, alone) {
      const gradients = scratch.take(pattern.length);
      eachRow(shape, view, (row, [first, end]) => {
        const [from, to] = [row * view.width + first, row * view.width + end];
        let total = 0;
        for (let at = from; at < to; at++) total += contributions[at];
        for (let at = from; at < to; at++) {
          const gradient = contributions[at] - pattern[at] * total;
          gradients[at] = alone ? gradient / Math.max(1 - pattern[at], LEAST_WEIGHT) : gradient;
        }
      });
      return gradients;
    },
    async weighKeys(rows, view) {
      const count = view.positions.length * heads;
      const totals = scratch.take(count * headDim).fill(0);
      /** A row's place when the rows go by KV head. */
      const placeOf = (row: number): number =>
        (kvHeadOf(row) * view.positions.length + Math.floor(row / heads)) * group + (row % group);
      for (const { blocks, start, end } of view.cache) {
        await scratch.during(async () => {
          const block = blocks[view.layer];
          const weights = scratch.take(count * block.capacity).fill(0);
          let isSeen = false;
          eachRow(shape, view, (row, visible) => {
            const [first, last] = [Math.max(visible[0], start), Math.min(visible[1], end)];
            if (first >= last) return;
            weights.set(
              rows.subarray(row * view.width + first, row * view.width + last),
              placeOf(row) * block.capacity + first - start,
            );
            isSeen = true;
          });
          if (!isSeen) return;
          const sums = await weighBlock(weights, block);
          for (let row = 0; row < count; row++)
            addScaled(totals, row * headDim, sums, placeOf(row) * headDim, attentionScale);
        });
      }
      return totals;
    },
    spread(rows, vectors, view, [from, to], factor) {
      const totals = scratch.take((to - from) * kvHeads * headDim).fill(0);
      eachRow(shape, view, (row, [first, end]) => {
        for (let key = Math.max(first, from); key < Math.min(end, to); key++)
          addScaled(
            totals,
            ((key - from) * kvHeads + kvHeadOf(row)) * headDim,
            vectors,
            row * headDim,
            factor * rows[row * view.width + key],
          );
      });
      return totals;
    },
  };
}
