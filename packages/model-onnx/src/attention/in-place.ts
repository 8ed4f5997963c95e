// Attends to each block where it lies, under any mask. Calls are weighted by their share of the softmax.

import { range, type Span, sum } from '@locos/core';
import { chunks } from '@locos/core/internal';
import type { Scratch } from '@locos/host';
import { HIDDEN } from '@locos/host';
import type { Graph } from '../runtime/graph';
import type { Program, Runtime, Tensor } from '../runtime/runtime';
import type { Attended } from './cache-blocks';
import type { Layout } from './layout';

/** What tells one graph from another. */
interface Form {
  blocks: number;
  /** Whether each head of each query is a product of its own. The CPU then reads blocks without repacking them. */
  single: boolean;
  continues: boolean;
  isLast: boolean;
}

/** The additive mask: [kvHeads, queries * groupSize, keys], or one such matrix for all KV heads where no head is blocked. */
function maskOf(
  scratch: Scratch,
  { shape, groupSize }: Layout,
  blocks: Attended[],
  firstQuery: number,
  queries: number,
): { mask: Float32Array; planes: number; width: number } {
  const planes = blocks.some(({ blocked }) => blocked?.length) ? shape.kvHeads : 1;
  const [rows, width] = [queries * groupSize, sum(blocks.map(({ block }) => block.capacity))];
  const mask = scratch.take(planes * rows * width).fill(HIDDEN);
  let start = 0;
  const fill = (value: number, row: number, [from, to]: Span): unknown =>
    mask.fill(value, row * width + start + from, row * width + start + to);
  for (const { block, visible, blocked = [] } of blocks) {
    for (let row = 0; row < planes * rows; row++)
      fill(0, row, visible?.[firstQuery + Math.floor((row % rows) / groupSize)] ?? [0, block.capacity]);
    for (const { heads, rows: hidden } of blocked) {
      for (const head of heads) {
        const first = Math.floor(head / groupSize) * rows + (head % groupSize);
        for (let query = 0; query < queries; query++) fill(HIDDEN, first + query * groupSize, hidden);
      }
    }
    start += block.capacity;
  }
  return { mask, planes, width };
}

function build(
  graph: Graph,
  layout: Layout,
  { blocks: count, single, continues, isLast }: Form,
): Record<string, string> {
  const { kvHeads, headDim, attentionScale, scoreCap } = layout.shape;
  const transA = !single;
  const scaled = graph.scaled(graph.input('queries'), attentionScale);
  const queries = single
    ? graph.reshape(layout.byKvHead(graph, scaled), kvHeads, -1, 1, headDim)
    : layout.inColumns(graph, scaled);
  const dots = range(0, count).map((index) =>
    graph.product(queries, graph.input(`keys${index}`), { transA, transB: true }),
  );
  const joined = graph.node('Concat', dots, { axis: -1 });
  const scores = graph.node('Add', [scoreCap ? graph.softCapped(joined, scoreCap) : joined, graph.input('mask')]);
  const weights = graph.node('Softmax', [scores]);
  const whole = transA ? graph.transposed(weights) : weights;
  const parts = graph.multiNode('Split', [whole, graph.wholeInput('sizes', 64)], count, { axis: transA ? -2 : -1 });
  let z = graph.sum(parts.map((part, index) => graph.product(part, graph.input(`values${index}`), { transA })));
  let logSum = (): string => graph.logSumExp(scores, weights);
  if (continues) {
    const logSums = graph.node('Concat', [logSum(), graph.input('logSum')], { axis: -1 });
    const shares = graph.node('Softmax', [logSums]);
    const [own, earlier] = graph.multiNode('Split', [shares], 2, { axis: -1, num_outputs: 2 });
    z = graph.node('Add', [graph.node('Mul', [z, own]), graph.node('Mul', [graph.input('z'), earlier])]);
    logSum = () => graph.logSumExp(logSums, shares);
  }
  if (!isLast) return { z, logSum: logSum() };
  return { z: layout.byRow(graph, z) };
}

export function attendInPlace(
  runtime: Runtime,
  layout: Layout,
): (queries: Float32Array, blocks: Attended[], z: Float32Array) => Promise<void> {
  const { rowWidth, groupSize, shape } = layout;
  const { kvHeads, headDim } = shape;
  const { blocksPerCall, queryHeadsPerCall, complete } = runtime.provider;
  const rowsPerCall = Math.ceil(queryHeadsPerCall / shape.heads);
  const programs = new Map<string, Program<string>>();

  async function attendTile(queries: Float32Array, first: number, all: Attended[], z: Float32Array): Promise<void> {
    const count = queries.length / rowWidth;
    // With one KV head the runtime would join the products again.
    const single = layout.areFew(count) && complete && kvHeads > 1;
    const rows = single ? [count * groupSize, 1] : [1, count * groupSize];
    let soFar: Record<string, Tensor> = {};
    const calls = chunks(all, blocksPerCall);
    for (const [call, blocks] of calls.entries()) {
      const { mask, planes, width } = maskOf(runtime.scratch, layout, blocks, first, count);
      const feeds: Record<string, Tensor> = {
        ...soFar,
        queries: layout.rows(queries),
        mask: [mask, [planes, ...rows, width]],
        sizes: [Float32Array.from(blocks, ({ block }) => block.capacity), [blocks.length]],
      };
      blocks.forEach(({ block }, index) => {
        feeds[`keys${index}`] = layout.block(block.keys);
        feeds[`values${index}`] = layout.block(block.values);
      });
      const form = { blocks: blocks.length, single, continues: call > 0, isLast: call === calls.length - 1 };
      soFar = form.isLast
        ? { z: layout.rows(z) }
        : { z: runtime.output(kvHeads, ...rows, headDim), logSum: runtime.output(kvHeads, ...rows, 1) };
      const compile = (): Program<string> => runtime.program((graph) => build(graph, layout, form));
      await programs.getOrInsertComputed(Object.values(form).join(), compile)(feeds, soFar);
    }
  }

  return async (queries, blocks, z) => {
    for (let first = 0; first * rowWidth < queries.length; first += rowsPerCall) {
      const tile = (all: Float32Array): Float32Array =>
        all.subarray(first * rowWidth, (first + rowsPerCall) * rowWidth);
      await runtime.scratch.during(() => attendTile(tile(queries), first, blocks, tile(z)));
    }
  };
}
