// onnxruntime's fused attention is faster, but wants each sequence's cache in one piece, and so a copy of every shared
// prefix. Here each block is attended to where it lies, and the results are weighted by their share of the softmax.
import { chunks, getOrCreate, type Span } from '@locos/core';
import type { AttendedBlock, AttentionKernels, AttentionShape } from '@locos/transformer';
import type { Graph } from './graph';
import type { Feed, Program, Runtime } from './runtime';

/** Each mix of masked and plain blocks is a graph of its own, so a call takes only a few. */
const BLOCKS_PER_CALL = 4;
/** Queries times heads in one call, which bounds the scores that exist at once. */
const QUERY_HEADS_PER_CALL = 2048;
/** Finite, so that a query which sees nothing of a block gives it weight zero and not NaN. */
const HIDDEN = -1e30;

type Attended = Record<'z' | 'logSum', Float32Array>;

/** [kvHeads, queries * groupSize, capacity], or one such matrix for all KV heads where no head is blocked. */
function maskOf({ block, visible = [], blocked = [] }: AttendedBlock, kvHeads: number, groupSize: number): Feed {
  const { capacity } = block;
  const [planes, rows] = [blocked.length > 0 ? kvHeads : 1, visible.length * groupSize];
  const mask = new Float32Array(planes * rows * capacity).fill(HIDDEN);
  const fill = (value: number, row: number, [from, to]: Span): unknown =>
    mask.fill(value, row * capacity + from, row * capacity + to);
  for (let row = 0; row < planes * rows; row++) fill(0, row, visible[Math.floor((row % rows) / groupSize)]);
  for (const { heads, rows: hidden } of blocked) {
    for (const head of heads) {
      const first = Math.floor(head / groupSize) * rows + (head % groupSize);
      for (const query of visible.keys()) fill(HIDDEN, first + query * groupSize, hidden);
    }
  }
  return [mask, [planes, rows, capacity]];
}

export function createAttention(
  runtime: Runtime,
  { heads, kvHeads, headDim, scale }: AttentionShape,
): AttentionKernels {
  const groupSize = heads / kvHeads;
  const rowWidth = heads * headDim;
  const rowsPerCall = Math.ceil(QUERY_HEADS_PER_CALL / heads);
  const rowsFeed = (rows: Float32Array): Feed => [rows, [rows.length / rowWidth, kvHeads, groupSize * headDim]];
  const blockFeed = (block: Float32Array): Feed => [block, [kvHeads, block.length / (kvHeads * headDim), headDim]];
  /** [rows, kvHeads, groupSize * headDim] to [kvHeads, rows * groupSize, headDim] */
  const byKvHead = (graph: Graph, input: string): string =>
    graph.reshape(graph.node('Transpose', [graph.input(input)], { perm: [1, 0, 2] }), kvHeads, -1, headDim);
  const dot = (graph: Graph, rows: string, block: string, alpha: number): string =>
    graph.node('com.microsoft:FusedMatMul', [rows, graph.input(block)], { transB: 1, alpha: { float: alpha } });

  function buildAttend(graph: Graph, masked: boolean[], continues: boolean): Record<keyof Attended, string> {
    const queries = byKvHead(graph, 'queries');
    const parts = masked.map((isMasked, index) => {
      const raw = dot(graph, queries, `keys${index}`, scale);
      const scores = isMasked ? graph.node('Add', [raw, graph.input(`mask${index}`)]) : raw;
      const weights = graph.node('Softmax', [scores]);
      const logSum = graph.logSumExp(scores, weights);
      return { z: graph.node('MatMul', [weights, graph.input(`values${index}`)]), logSum };
    });
    if (continues) parts.push({ z: byKvHead(graph, 'z'), logSum: graph.input('logSum') });

    const logSums = graph.node(
      'Concat',
      parts.map(({ logSum }) => logSum),
      { axis: -1 },
    );
    const shares = graph.node('Softmax', [logSums]);
    const each = graph.multiNode('Split', [shares], parts.length, { axis: -1, num_outputs: parts.length });
    const merged = graph.node(
      'Sum',
      parts.map(({ z }, index) => graph.node('Mul', [z, each[index]])),
    );
    const z = graph.node('Transpose', [graph.reshape(merged, kvHeads, -1, groupSize * headDim)], { perm: [1, 0, 2] });
    return { z, logSum: graph.logSumExp(logSums, shares) };
  }

  const attendPrograms = new Map<string, Program<keyof Attended>>();

  function attendSome(queries: Float32Array, blocks: AttendedBlock[], soFar?: Attended): Promise<Attended> {
    const feeds: Record<string, Feed> = { queries: rowsFeed(queries) };
    blocks.forEach((attended, index) => {
      const { block, visible } = attended;
      feeds[`keys${index}`] = blockFeed(block.keys);
      feeds[`values${index}`] = blockFeed(block.values);
      if (visible) feeds[`mask${index}`] = maskOf(attended, kvHeads, groupSize);
    });
    if (soFar) {
      feeds.z = rowsFeed(soFar.z);
      feeds.logSum = [soFar.logSum, [kvHeads, soFar.logSum.length / kvHeads, 1]];
    }
    const masked = blocks.map(({ visible }) => visible !== undefined);
    const compile = (): Program<keyof Attended> => runtime.program((graph) => buildAttend(graph, masked, !!soFar));
    return getOrCreate(attendPrograms, Object.keys(feeds).join(), compile)(feeds);
  }

  const dotProgram = runtime.program((graph) => ({ dots: dot(graph, byKvHead(graph, 'vectors'), 'block', 1) }));
  const softmaxProgram = runtime.program((graph) => ({
    weights: graph.node('Softmax', [graph.node('Mul', [graph.input('scores'), graph.floats(Float32Array.of(scale))])]),
  }));

  return {
    async attend(queries, blocks) {
      const plainFirst = blocks.toSorted((a, b) => Number(!!a.visible) - Number(!!b.visible));
      const z = new Float32Array(queries.length);
      for (let first = 0; first * rowWidth < queries.length; first += rowsPerCall) {
        const tile = queries.subarray(first * rowWidth, (first + rowsPerCall) * rowWidth);
        const seen = plainFirst.map(({ visible, ...rest }) => ({
          ...rest,
          visible: visible?.slice(first, first + rowsPerCall),
        }));
        let soFar: Attended | undefined;
        for (const some of chunks(seen, BLOCKS_PER_CALL)) soFar = await attendSome(tile, some, soFar);
        z.set((soFar as Attended).z, first * rowWidth);
      }
      return z;
    },
    dot: async (vectors, block) => (await dotProgram({ vectors: rowsFeed(vectors), block: blockFeed(block) })).dots,
    softmax: async (scores, width) =>
      (await softmaxProgram({ scores: [scores, [scores.length / width, width]] })).weights,
  };
}
