import type { AttentionKernels, AttentionShape } from '@locos/transformer';
import type { Runtime } from '../runtime/runtime';
import { allocateBlock, type HostBlock, visibleBlocks, writeRows } from './cache-blocks';
import { attendFused } from './fused';
import { attendInPlace } from './in-place';
import { Layout } from './layout';
import { createTaps } from './taps';

export function createAttention(runtime: Runtime, shape: AttentionShape): AttentionKernels<Float32Array, HostBlock> {
  const layout = new Layout(shape);
  const [fused, inPlace] = [attendFused(runtime, layout), attendInPlace(runtime, layout)];
  // The fused operator refuses other widths.
  const canFuse = runtime.provider.complete && shape.headDim % 8 === 0;

  return {
    allocate: (capacity) => allocateBlock(shape, capacity),
    store(writes) {
      fused.forget();
      for (const { block, at, keys, values } of writes) {
        writeRows(shape, block.keys, at, keys);
        writeRows(shape, block.values, at, values);
      }
    },
    async attend(queries, layer, sequences) {
      const z = runtime.scratch.take(queries.length);
      let at = 0;
      for (const { positions, cache, blockings } of sequences) {
        const rows = positions[1] - positions[0];
        const [own, into] = [queries, z].map((all) => all.subarray(at, at + rows * layout.rowWidth));
        at += own.length;
        const blocks = visibleBlocks(shape, layer, cache, positions, blockings);
        const fuses = canFuse && !layout.areFew(rows) && !blocks.some(({ blocked }) => blocked?.length);
        if (fuses) await fused.attend(own, blocks, shape.windows[layer], into);
        else await inPlace(own, blocks, into);
      }
      return z;
    },
    ...createTaps(runtime, layout),
  };
}
