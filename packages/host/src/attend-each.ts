import type { AttentionKernels, AttentionShape, KvBlock } from '@locos/transformer';
import type { Scratch } from './scratch';
import { type AttendedBlock, visibleBlocks } from './visible-blocks';

/** Fills `z` with the heads' outputs for one sequence's queries. */
export type AttendOne<B> = (
  queries: Float32Array,
  blocks: AttendedBlock<B>[],
  z: Float32Array,
  layer: number,
) => Promise<void>;

/** Attends for the sequences of a pass, one after another. */
export function attendEach<B extends KvBlock>(
  shape: AttentionShape,
  scratch: Scratch,
  attendOne: AttendOne<B>,
): AttentionKernels<Float32Array, B>['attend'] {
  return async (queries, layer, sequences) => {
    const z = scratch.take(queries.length);
    let at = 0;
    for (const { positions, cache, blockings } of sequences) {
      const length = (positions[1] - positions[0]) * shape.heads * shape.headDim;
      const [own, into] = [queries, z].map((all) => all.subarray(at, at + length));
      at += length;
      await attendOne(own, visibleBlocks(shape, layer, cache, positions, blockings), into, layer);
    }
    return z;
  };
}
