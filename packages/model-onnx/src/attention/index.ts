import type { AttentionKernels, AttentionShape } from '@locos/transformer';
import type { Runtime } from '../runtime';
import { dotWithBlocks } from './dot';
import { attendFused } from './fused';
import { attendInPlace } from './in-place';
import { Layout } from './layout';

export function createAttention(runtime: Runtime, shape: AttentionShape): AttentionKernels {
  const layout = new Layout(shape);
  const [fused, inPlace] = [attendFused(runtime, layout), attendInPlace(runtime, layout)];
  const softmax = runtime.program((graph) => ({
    weights: graph.node('Softmax', [
      graph.node('Mul', [graph.input('scores'), graph.floats(Float32Array.of(shape.scale))]),
    ]),
  }));
  // Calls take turns, since the fused operator reads its one copy of the cache a tick after it is made.
  let turn: Promise<unknown> = Promise.resolve();

  return {
    attend(queries, blocks, window) {
      // One query would spend longer on the copy than on attending.
      if (queries.length === layout.rowWidth || blocks.some(({ blocked }) => blocked?.length))
        return inPlace(queries, blocks);
      const z = turn.then(() => fused(queries, blocks, window));
      turn = z.catch(() => {});
      return z;
    },
    dot: dotWithBlocks(runtime, layout),
    softmax: async (scores, width) => (await softmax({ scores: [scores, [scores.length / width, width]] })).weights,
  };
}
