import { concatRows } from '@locos/core';
import type { AttentionKernels, AttentionShape } from '@locos/transformer';
import type { Runtime } from '../runtime';
import { type AttendedBlock, allocateBlock, type HostBlock, visibleBlocks, writeRows } from './cache-blocks';
import { attendFused } from './fused';
import { attendInPlace } from './in-place';
import { Layout } from './layout';
import { createTaps } from './taps';

export function createAttention(runtime: Runtime, shape: AttentionShape): AttentionKernels<Float32Array, HostBlock> {
  const layout = new Layout(shape);
  const [fused, inPlace] = [attendFused(runtime, layout), attendInPlace(runtime, layout)];
  // Calls take turns, since the fused operator reads its one copy of the cache a tick after it is made.
  let turn: Promise<unknown> = Promise.resolve();

  function attendOne(queries: Float32Array, blocks: AttendedBlock[], window: number | null): Promise<Float32Array> {
    if (!runtime.provider.complete) return inPlace(queries, blocks);
    // One query would spend longer on the copy than on attending.
    if (queries.length === layout.rowWidth || blocks.some(({ blocked }) => blocked?.length))
      return inPlace(queries, blocks);
    const z = turn.then(() => fused(queries, blocks, window));
    turn = z.catch(() => {});
    return z;
  }

  return {
    allocate: (capacity) => allocateBlock(shape, capacity),
    store(writes) {
      for (const { block, at, keys, values } of writes) {
        writeRows(shape, block.keys, at, keys);
        writeRows(shape, block.values, at, values);
      }
    },
    async attend(queries, layer, sequences) {
      const outputs: Float32Array[] = [];
      let at = 0;
      for (const { positions, cache, blockings } of sequences) {
        const own = queries.subarray(at, at + (positions[1] - positions[0]) * layout.rowWidth);
        at += own.length;
        outputs.push(
          await attendOne(own, visibleBlocks(shape, layer, cache, positions, blockings), shape.windows[layer]),
        );
      }
      return concatRows(outputs);
    },
    ...createTaps(runtime, layout),
  };
}
