import { type Backend, type BackendSettings, OutOfMemory, opaque } from '@locos/transformer';
import type { CardArray } from './arrays';
import { createAttend } from './attention';
import { type CardBlock, createCache } from './cache';
import { openCard } from './card';
import { Heap } from './heap';
import { measureSpeed } from './measure-speed';
import { createMemory, type Workspace } from './memory';
import { sourcesDigest } from './sources';
import { createSubgraphs } from './subgraph';
import { createTaps } from './taps';
import { traitsIn } from './traits';
import { createWeightStore } from './weights';

/** The bytes that are left to the driver, to cuBLAS's code, and to the gaps between allocations. */
const RESERVE_BYTES = 1e9;

/** By default it takes the first card, bf16, and all of the card's memory that is free. */
export async function createCudaBackend(settings: BackendSettings = {}): Promise<Backend> {
  const { index = 0, precision = 'bf16', memory: limit = Infinity } = settings;
  const card = openCard(index);
  const memoryBytes = Math.max(1, Math.min(limit, card.freeBytes() - RESERVE_BYTES));
  const heap = new Heap(card, memoryBytes);
  const type = precision === 'bf16' ? 'BF16' : 'F32';
  const workspace: Workspace = { heap, type, weight: createWeightStore(heap, type) };
  const memory = createMemory(workspace);
  const subgraph = createSubgraphs(workspace);

  return opaque<CardArray, CardBlock>({
    version: `${card.version}, kernels ${sourcesDigest()}`,
    device: 'cuda',
    precision,
    traits: traitsIn(precision),
    memoryBytes,
    memory,
    subgraph,
    // cuBLAS reads a weight either way round.
    async linearBack(dy, weight) {
      const product = subgraph(
        { inputs: { dy: weight.shape[0] }, build: (op, { dy }) => ({ dx: op.linearTransposed(dy, weight) }) },
        true,
      );
      return (await product({ dy })).dx;
    },
    attention: (shape) => ({
      ...createCache(workspace, shape),
      attend: createAttend(workspace, shape),
      ...createTaps(workspace, shape),
    }),
    free(parts) {
      for (const { allocation } of parts) heap.free(allocation);
    },
    async preload(weights) {
      try {
        for (const tensor of weights) await heap.work(async () => workspace.weight(tensor));
      } catch (error) {
        // The first pass meets the same lack, and explains it.
        if (!(error instanceof OutOfMemory)) throw error;
      }
    },
    multiply: (a, b, inner) =>
      heap.work(async () => {
        const [rows, columns] = [a.length / inner, b.length / inner];
        const [left, right] = [a, b].map((values) => heap.write(heap.scratch(values.byteLength), values).address);
        const out = heap.floats(rows * columns);
        card.multiply(
          { rows, inner, columns, transposed: 'left', inType: 'F32', outType: 'F32' },
          out.address,
          left,
          right,
        );
        return memory.download(out);
      }),
    measureSpeed: () => measureSpeed(card, type),
    close: () => heap.close(),
  });
}
