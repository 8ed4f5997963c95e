import type { AttentionShape } from '@locos/transformer';
import type { Graph } from '../runtime/graph';
import type { Tensor } from '../runtime/runtime';

/** The most queries of a KV head that read the cache where it lies. More are worth copying or repacking it for. */
const FEW_QUERIES = 9;

/** How rows of heads, and blocks of the cache, are fed to a graph and multiplied there. */
export class Layout {
  readonly groupSize: number;
  readonly rowWidth: number;

  constructor(readonly shape: AttentionShape) {
    this.groupSize = shape.heads / shape.kvHeads;
    this.rowWidth = shape.heads * shape.headDim;
  }

  areFew(rows: number): boolean {
    return rows === 1 || rows * this.groupSize <= FEW_QUERIES;
  }

  rows(values: Float32Array): Tensor {
    return [values, [values.length / this.rowWidth, this.shape.kvHeads, this.groupSize * this.shape.headDim]];
  }

  block(values: Float32Array): Tensor {
    const { kvHeads, headDim } = this.shape;
    return [values, [kvHeads, 1, values.length / (kvHeads * headDim), headDim]];
  }

  /**
   * [rows, kvHeads, groupSize * headDim] to [kvHeads, 1, headDim, rows * groupSize]. Products take their left side
   * transposed, since the CPU otherwise cuts a long sum at places that depend on its number of threads.
   */
  inColumns(graph: Graph, rows: string): string {
    const { kvHeads, headDim } = this.shape;
    return graph.transposed(graph.reshape(this.byKvHead(graph, rows), kvHeads, 1, -1, headDim));
  }

  /** [rows, kvHeads, groupSize * headDim] to [kvHeads, rows, groupSize * headDim] */
  byKvHead(graph: Graph, rows: string): string {
    return graph.node('Transpose', [rows], { perm: [1, 0, 2] });
  }

  /** [kvHeads, 1, rows * groupSize, headDim] to [rows, kvHeads, groupSize * headDim] */
  byRow(graph: Graph, byKvHead: string): string {
    const { kvHeads, headDim } = this.shape;
    return graph.node('Transpose', [graph.reshape(byKvHead, kvHeads, -1, this.groupSize * headDim)], {
      perm: [1, 0, 2],
    });
  }
}
