import { type Span, visibleKeys } from '@locos/core';
import { type AttentionShape, LEAST_WEIGHT, type TappedQueries } from '@locos/transformer';
import { type CardArray, FLOAT, TYPES } from './arrays';
import { blockingEntries, type CardAttention, type CardBlock } from './cache';
import { float, type Grid, gridFor, THREADS } from './card';
import type { Workspace } from './memory';

const THREADS_PER_KEY = 8;

type View = TappedQueries<CardBlock>;

/** Groups of spans as the kernel `sumKeys` takes them. */
function groupEntries(groups: Span[][]): number[] {
  const starts = [groups.length + 1];
  for (const spans of groups) starts.push(starts[starts.length - 1] + 2 * spans.length);
  for (const spans of groups) for (const [first, end] of spans) starts.push(first, end);
  return starts;
}

export function createTaps(
  { heap, type }: Workspace,
  shape: AttentionShape,
): Omit<CardAttention, 'allocate' | 'store' | 'attend'> {
  const { heads, kvHeads, headDim, attentionScale, scoreCap } = shape;
  const { kernels } = heap.card;
  const visibleIn = ({ layer, positions }: View): number =>
    heap.table(positions.flatMap((position) => visibleKeys(shape, layer, position)));
  const blocksIn = ({ layer, cache }: View, side: 'keys' | 'values'): number =>
    heap.table(cache.flatMap(({ start, blocks }) => [start, blocks[layer][side]]));
  const rowsOf = ({ positions }: View): Grid => [heads, positions.length];

  function dotWithCache(
    vectors: CardArray,
    view: View,
    visible: number,
    side: 'keys' | 'values',
    weights = 0,
  ): CardArray {
    const { cache, positions, width } = view;
    const out = heap.floats(positions.length * heads * width);
    const blocks = blocksIn(view, side);
    const grid: Grid = [gridFor(width * THREADS_PER_KEY)[0], kvHeads, positions.length];
    const sizes = [cache.length, TYPES[type], heads / kvHeads, headDim, width];
    kernels.dotWithCache(grid, THREADS, out.address, vectors.address, weights, visible, blocks, ...sizes);
    return out;
  }

  /** The scores, capped if the shape says so. With `slopes`, their gradient before the cap. */
  function scoresOf(queries: CardArray, view: View, visible: number, slopes = 0): CardArray {
    const scores = dotWithCache(queries, view, visible, 'keys');
    if (scoreCap)
      kernels.capScores(
        rowsOf(view),
        THREADS,
        scores.address,
        slopes,
        visible,
        view.width,
        float(scoreCap / attentionScale),
      );
    return scores;
  }

  return {
    capBack: async (rows, queries, view) => scoresOf(queries, view, visibleIn(view), rows.address),
    async pattern(queries, view, blockings) {
      const visible = visibleIn(view);
      const scores = scoresOf(queries, view, visible);
      const blocked = blockingEntries(blockings);
      const settings = [view.width, heap.table(blocked), blocked.length / 4, float(attentionScale)];
      kernels.softmax(rowsOf(view), THREADS, scores.address, visible, ...settings);
      return scores;
    },
    contributions: async (pattern, directions, view) =>
      dotWithCache(directions, view, visibleIn(view), 'values', pattern?.address),
    softmaxBack(pattern, contributions, view, alone) {
      const out = heap.floats(pattern.length);
      const inputs = [pattern.address, contributions.address, visibleIn(view), view.width];
      kernels.softmaxBack(rowsOf(view), THREADS, out.address, ...inputs, float(alone ? LEAST_WEIGHT : 0));
      return out;
    },
    async weighKeys(rows, view) {
      const out = heap.floats(view.positions.length * heads * headDim);
      const inputs = [rows.address, visibleIn(view), view.width, blocksIn(view, 'keys'), view.cache.length];
      kernels.weighKeys(
        rowsOf(view),
        THREADS,
        out.address,
        ...inputs,
        TYPES[type],
        heads / kvHeads,
        headDim,
        float(attentionScale),
      );
      return out;
    },
    spread(rows, vectors, view, [first, end], factor) {
      const out = heap.floats((end - first) * kvHeads * headDim);
      const inputs = [rows.address, vectors.address, visibleIn(view), view.width, view.positions.length, first];
      kernels.spread([kvHeads, end - first], THREADS, out.address, ...inputs, heads / kvHeads, headDim, float(factor));
      return out;
    },
    reduce(rows, view, keys, width) {
      const count = view.positions.length * heads * width;
      const out = heap.floats(keys.kind === 'top' ? 2 * count : count);
      const args = [rowsOf(view), THREADS, out.address, rows.address, visibleIn(view), view.width, width] as const;
      if (keys.kind === 'whole') kernels.wholeKeys(...args);
      else if (keys.kind === 'top') kernels.topKeys(...args, out.address + count * FLOAT);
      else kernels.sumKeys(...args, heap.table(groupEntries(keys.groups)));
      return out;
    },
  };
}
