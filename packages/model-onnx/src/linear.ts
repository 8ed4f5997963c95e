import { range } from '@locos/core';
import { type StoredTensor, sliceRows } from '@locos/transformer';
import type { Graph } from './runtime/graph';

/**
 * The rows of x in one product with a streamed weight. The CPU cuts each sum of a product into runs, which are 256 long
 * with resident weights. Otherwise their length depends on the shapes and the threads, and is 256 with this many rows.
 */
const TILE = 64;
const RUN = 256;
const CACHE_LINE = 16;
/**
 * The zeros to put after a row. Rows whose width is a multiple of `width` compete for a few sets of one of the processor's caches. A line more spreads
 * them over the first cache, and a run more over the second.
 */
const PADDINGS = [
  { width: 8192, zeros: RUN + CACHE_LINE },
  { width: 1024, zeros: CACHE_LINE },
];

function slicesOf(matrix: StoredTensor, sliceValues: number): StoredTensor[] {
  const [rows, columns] = matrix.shape;
  // Evenly, since a last slice of fewer rows than a tile would be summed in other runs.
  const step = Math.ceil(rows / Math.ceil(rows / Math.floor(sliceValues / columns)));
  return range(0, Math.ceil(rows / step)).map((slice) =>
    sliceRows(matrix, slice * step, Math.min(step, rows - slice * step)),
  );
}

/** x weightᵀ, as the weight times tiles of x's rows, which gives the bits that a resident weight would. */
function inTiles(graph: Graph, x: string, weight: string, [outputs, inputs]: readonly number[]): string {
  const rows = graph.node('Shape', [x], { end: 1 });
  const short = graph.node('Sub', [graph.integers(TILE), rows]);
  // There is a tile even for no rows, since an empty stack cannot be multiplied.
  const missing = graph.node('Max', [graph.node('Mod', [short, graph.integers(TILE)]), short]);
  const pads = graph.node('Concat', [graph.integers(0, 0), missing, graph.integers(0)], { axis: 0 });
  const tiles = graph.reshape(graph.node('Pad', [x, pads]), -1, 1, TILE, inputs);
  const product = graph.transposed(graph.product(weight, tiles, { transB: true }));
  return graph.node('Slice', [graph.reshape(product, -1, outputs), graph.integers(0), rows]);
}

/** x weightᵀ, for a resident weight on the CPU. Zeros after its rows and x's change no sum. */
function byResident(graph: Graph, x: string, weight: StoredTensor): string {
  const [, inputs] = weight.shape;
  const zeros = PADDINGS.find(({ width }) => inputs % width === 0)?.zeros ?? 0;
  const rows = zeros > 0 ? graph.padded(x, zeros) : x;
  return graph.node('Gemm', [rows, graph.suppliedWeight(weight, inputs + zeros)], { transB: 1 });
}

/** x weightᵀ */
export function linear(graph: Graph, x: string, weight: StoredTensor, resident: boolean): string {
  const parts = slicesOf(weight, graph.provider.sliceValues).map((slice) => {
    if (!graph.provider.ordersSums) return graph.node('Gemm', [x, graph.weight(slice, resident)], { transB: 1 });
    return resident ? byResident(graph, x, slice) : inTiles(graph, x, graph.weight(slice), slice.shape);
  });
  return parts.length === 1 ? parts[0] : graph.node('Concat', parts, { axis: 1 });
}

/** x weight */
export function linearTransposed(graph: Graph, x: string, weight: StoredTensor, resident: boolean): string {
  if (!graph.provider.ordersSums) return graph.node('Gemm', [x, graph.weight(weight, resident)]);
  return resident
    ? graph.node('Gemm', [x, graph.suppliedWeight(weight)])
    : inTiles(graph, x, graph.node('Transpose', [graph.weight(weight)]), weight.shape.toReversed());
}
