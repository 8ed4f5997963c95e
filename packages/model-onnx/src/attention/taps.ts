import { range } from '@locos/core';
import { chunks } from '@locos/core/internal';
import type { BlockDots, TapArithmetic } from '@locos/host';
import type { Program, Runtime } from '../runtime/runtime';
import type { HostBlock } from './cache-blocks';
import type { Layout } from './layout';

export function tapArithmetic(runtime: Runtime, layout: Layout): TapArithmetic<HostBlock> {
  const { groupSize } = layout;
  const { kvHeads, headDim, attentionScale } = layout.shape;
  const programs = new Map<number, Program<string>>();
  const compile = (count: number): Program<string> =>
    runtime.program((graph) => {
      const vectors = layout.inColumns(graph, graph.input('vectors'));
      return Object.fromEntries(
        range(0, count).map((index) => [
          index,
          graph.product(vectors, graph.input(`block${index}`), { transA: true, transB: true }),
        ]),
      );
    });
  const softmax = runtime.program((graph) => ({
    weights: graph.node('Softmax', [graph.scaled(graph.input('scores'), attentionScale)]),
  }));
  const weigh = runtime.program((graph) => ({
    sums: graph.product(graph.transposed(graph.input('weights')), graph.input('keys'), { transA: true }),
  }));
  return {
    async weighKeys(weights, block) {
      const rows = weights.length / (kvHeads * block.capacity);
      const sums = runtime.output(kvHeads, 1, rows, headDim);
      await weigh({ weights: [weights, [kvHeads, 1, rows, block.capacity]], keys: layout.block(block.keys) }, { sums });
      return sums[0];
    },
    async dot(vectors, blocks, side) {
      const rows = vectors.length / (kvHeads * headDim);
      const rowOf = (step: number, head: number): number =>
        Math.floor(head / groupSize) * rows + step * groupSize + (head % groupSize);
      const all: BlockDots[] = [];
      for (const some of chunks(blocks, runtime.provider.blocksPerCall)) {
        const feeds = Object.fromEntries(some.map((block, index) => [`block${index}`, layout.block(block[side])]));
        const dots = some.map(({ capacity }) => runtime.output(kvHeads, 1, rows, capacity));
        const program = programs.getOrInsertComputed(some.length, () => compile(some.length));
        await program({ ...feeds, vectors: layout.rows(vectors) }, Object.fromEntries(dots.entries()));
        for (const [values, [, , , capacity]] of dots)
          all.push((step, head) => values.subarray(rowOf(step, head) * capacity));
      }
      return all;
    },
    async softmax(scores, width) {
      const weights = runtime.output(scores.length / width, width);
      await softmax({ scores: [scores, weights[1]] }, { weights });
      return weights[0];
    },
  };
}
