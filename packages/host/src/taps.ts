import { reduceKeys, visibleKeys } from '@locos/core';
import { concatRows } from '@locos/core/internal';
import type { AttentionKernels, AttentionShape, KvBlock, TappedQueries } from '@locos/transformer';
import { attentionBack } from './attention-back';
import type { Scratch } from './scratch';
import { eachRow, HIDDEN } from './visible-blocks';

/** The products of one head's vector at one step with each of a block's rows. */
export type BlockDots = (step: number, head: number) => Float32Array;

/** The arithmetic that taps need of a backend. */
export interface TapArithmetic<B> {
  /** Each head's vector against its KV head's keys or values, in each block. */
  dot(vectors: Float32Array, blocks: B[], side: 'keys' | 'values'): Promise<BlockDots[]>;
  /** The softmax of each row, times the attention's scale first. */
  softmax(scores: Float32Array, width: number): Promise<Float32Array>;
  /** [kvHeads, rows, capacity] times a block's keys, which gives [kvHeads, rows, headDim]. */
  weighKeys(weights: Float32Array, block: B): Promise<Float32Array>;
}

export function hostTaps<B extends KvBlock>(
  shape: AttentionShape,
  scratch: Scratch,
  { dot, softmax, weighKeys }: TapArithmetic<B>,
): Omit<AttentionKernels<Float32Array, B>, 'allocate' | 'store' | 'attend'> {
  const { heads, attentionScale, scoreCap = Infinity } = shape;

  /** Replaces each visible value of `rows`, given the tanh that caps its key's score. */
  function withTanh(
    rows: Float32Array,
    scores: Float32Array,
    view: TappedQueries<B>,
    change: (value: number, tanh: number) => number,
  ): void {
    eachRow(shape, view, (row, [first, end]) => {
      for (let at = row * view.width + first; at < row * view.width + end; at++)
        rows[at] = change(rows[at], Math.tanh((scores[at] * attentionScale) / scoreCap));
    });
  }

  /** Each of `vectors` against the keys or values that its position sees, and `HIDDEN` elsewhere. */
  async function dotWithCache(
    vectors: Float32Array,
    { layer, cache, positions, width }: TappedQueries<B>,
    side: 'keys' | 'values',
  ): Promise<Float32Array> {
    const rows = scratch.take(positions.length * heads * width).fill(HIDDEN);
    const visible = positions.map((position) => visibleKeys(shape, layer, position));
    const seen = cache.filter(({ start, end }) => visible.some(([from, to]) => from < end && start < to));
    const byBlock = await dot(
      vectors,
      seen.map(({ blocks }) => blocks[layer]),
      side,
    );
    for (const [index, { start, end }] of seen.entries()) {
      visible.forEach(([from, to], step) => {
        const [first, last] = [Math.max(from, start), Math.min(to, end)];
        for (let head = 0; head < heads && first < last; head++) {
          rows.set(
            byBlock[index](step, head).subarray(first - start, last - start),
            (step * heads + head) * width + first,
          );
        }
      });
    }
    return rows;
  }

  return {
    ...attentionBack(shape, scratch, weighKeys),
    async pattern(queries, view, blockings) {
      const { positions, width } = view;
      const scores = await dotWithCache(queries, view, 'keys');
      if (shape.scoreCap) withTanh(scores, scores, view, (_, tanh) => (tanh * scoreCap) / attentionScale);
      for (const change of blockings) {
        positions.forEach((position, step) => {
          for (const head of position >= change.from ? change.heads : [])
            scores.subarray((step * heads + head) * width).fill(HIDDEN, ...change.block);
        });
      }
      return softmax(scores, width);
    },
    async capBack(rows, queries, view) {
      const slopes = scratch.take(rows.length);
      slopes.set(rows);
      withTanh(slopes, await dotWithCache(queries, view, 'keys'), view, (value, tanh) => value * (1 - tanh * tanh));
      return slopes;
    },
    async contributions(pattern, directions, view) {
      const written = await dotWithCache(directions, view, 'values');
      if (!pattern) return written;
      eachRow(shape, view, (row, [first, end]) => {
        for (let at = row * view.width + first; at < row * view.width + end; at++) written[at] *= pattern[at];
      });
      return written;
    },
    reduce(rows, view, keys, width) {
      const values = new Float32Array(view.positions.length * heads * width);
      const reduced = { values, positions: new Int32Array(keys.kind === 'top' ? values.length : 0).fill(-1) };
      eachRow(shape, view, (row, visible) =>
        reduceKeys(rows.subarray(row * view.width), visible, keys, reduced, row * width),
      );
      return keys.kind === 'top' ? concatRows([values, new Float32Array(reduced.positions)]) : values;
    },
  };
}
