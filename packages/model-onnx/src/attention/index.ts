import { attendEach, hostTaps } from '@locos/host';
import type { AttentionKernels, AttentionShape } from '@locos/transformer';
import type { Runtime } from '../runtime/runtime';
import { allocateBlock, type HostBlock, writeRows } from './cache-blocks';
import { attendFused } from './fused';
import { attendInPlace } from './in-place';
import { Layout } from './layout';
import { tapArithmetic } from './taps';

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
    attend: attendEach(shape, runtime.scratch, (queries, blocks, z, layer) => {
      const isFew = layout.areFew(queries.length / layout.rowWidth);
      const fuses = canFuse && !isFew && !blocks.some(({ blocked }) => blocked?.length);
      return fuses ? fused.attend(queries, blocks, shape.windows[layer], z) : inPlace(queries, blocks, z);
    }),
    ...hostTaps(shape, runtime.scratch, tapArithmetic(runtime, layout)),
  };
}
