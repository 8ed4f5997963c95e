import { range } from '@locos/core';
import { chunks, getOrCreate } from '@locos/core/internal';
import type { Program, Runtime } from '../runtime/runtime';
import type { Layout } from './layout';

/** Each head's vector against its KV head's keys or values. For each block: [kvHeads, rows, heads / kvHeads, capacity]. */
export function dotWithBlocks(
  runtime: Runtime,
  layout: Layout,
): (vectors: Float32Array, blocks: Float32Array[]) => Promise<Float32Array[]> {
  const { kvHeads, headDim } = layout.shape;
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
  const width = kvHeads * headDim;
  return async (vectors, blocks) => {
    const all: Float32Array[] = [];
    for (const some of chunks(blocks, runtime.provider.blocksPerCall)) {
      const feeds = Object.fromEntries(some.map((block, index) => [`block${index}`, layout.block(block)]));
      const dots = some.map((block) => runtime.output(kvHeads, 1, vectors.length / width, block.length / width));
      const program = getOrCreate(programs, some.length, () => compile(some.length));
      await program({ ...feeds, vectors: layout.rows(vectors) }, Object.fromEntries(dots.entries()));
      all.push(...dots.map(([values]) => values));
    }
    return all;
  };
}
