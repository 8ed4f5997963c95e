import { reduceKeys, type Span, visibleKeys } from '@locos/core';
import { concatRows } from '@locos/core/internal';
import type { AttentionKernels, TappedQueries } from '@locos/transformer';
import type { Runtime } from '../runtime/runtime';
import type { HostBlock } from './cache-blocks';
import { dotWithBlocks } from './dot';
import { HIDDEN, type Layout } from './layout';

type Taps = Pick<AttentionKernels<Float32Array, HostBlock>, 'pattern' | 'contributions' | 'reduce'>;

export function createTaps(runtime: Runtime, layout: Layout): Taps {
  const { shape, groupSize } = layout;
  const { heads } = shape;
  const dot = dotWithBlocks(runtime, layout);
  const softmax = runtime.program((graph) => ({
    weights: graph.node('Softmax', [graph.scaled(graph.input('scores'), shape.attentionScale)]),
  }));

  /** Visits each row of keys: its number, and the keys that it sees. */
  function eachRow({ layer, positions }: TappedQueries<HostBlock>, visit: (row: number, visible: Span) => void): void {
    positions.forEach((position, step) => {
      const visible = visibleKeys(shape, layer, position);
      for (let head = 0; head < heads; head++) visit(step * heads + head, visible);
    });
  }

  /** Each of `vectors` against the keys or values that its position sees, and `HIDDEN` elsewhere. */
  async function dotWithCache(
    vectors: Float32Array,
    { layer, cache, positions, width }: TappedQueries<HostBlock>,
    side: 'keys' | 'values',
  ): Promise<Float32Array> {
    const rows = runtime.scratch.take(positions.length * heads * width).fill(HIDDEN);
    const visible = positions.map((position) => visibleKeys(shape, layer, position));
    const seen = cache.filter(({ start, end }) => visible.some(([from, to]) => from < end && start < to));
    const byBlock = await dot(
      vectors,
      seen.map(({ blocks }) => blocks[layer][side]),
    );
    for (const [index, { blocks, start, end }] of seen.entries()) {
      visible.forEach(([from, to], step) => {
        const [first, last] = [Math.max(from, start), Math.min(to, end)];
        for (let head = 0; head < heads && first < last; head++) {
          const row = (Math.floor(head / groupSize) * positions.length + step) * groupSize + (head % groupSize);
          const at = row * blocks[layer].capacity - start;
          rows.set(byBlock[index].subarray(at + first, at + last), (step * heads + head) * width + first);
        }
      });
    }
    return rows;
  }

  return {
    async pattern(queries, view, blockings) {
      const { positions, width } = view;
      const scores = await dotWithCache(queries, view, 'keys');
      for (const change of blockings) {
        positions.forEach((position, step) => {
          for (const head of position >= change.from ? change.heads : [])
            scores.subarray((step * heads + head) * width).fill(HIDDEN, ...change.block);
        });
      }
      const weights = runtime.output(scores.length / width, width);
      await softmax({ scores: [scores, weights[1]] }, { weights });
      return weights[0];
    },
    async contributions(pattern, directions, view) {
      const written = await dotWithCache(directions, view, 'values');
      eachRow(view, (row, [first, end]) => {
        for (let at = row * view.width + first; at < row * view.width + end; at++) written[at] *= pattern[at];
      });
      return written;
    },
    reduce(rows, view, keys, width) {
      const values = new Float32Array(view.positions.length * heads * width);
      const reduced = { values, positions: new Int32Array(keys.kind === 'top' ? values.length : 0).fill(-1) };
      eachRow(view, (row, visible) => reduceKeys(rows.subarray(row * view.width), visible, keys, reduced, row * width));
      return keys.kind === 'top' ? concatRows([values, new Float32Array(reduced.positions)]) : values;
    },
  };
}
