import { type Precision, UserError } from '@locos/core';
import { type AttentionShape, type Backend, opaque } from '@locos/transformer';
import type { CardArray } from './arrays';
import { createAttend } from './attention';
import { type CardBlock, createCache } from './cache';
import { openCard } from './card';
import { Heap } from './heap';
import { measureSpeed } from './measure-speed';
import { createMemory, type Workspace } from './memory';
import { createStages } from './stage';
import { createTaps } from './taps';
import { createWeightStore } from './weights';

/** Left to the driver, to cuBLAS's code, and to the gaps between allocations. */
const RESERVE_BYTES = 1e9;
const WIDEST_HEAD = 256;

export interface CudaSettings {
  /** Which of the visible cards. By default 0. */
  index?: number;
  /** By default bf16. */
  precision?: Precision;
  /** The most of the card's memory to use, in bytes. By default all that is free. */
  memory?: number;
}

/** The kernels move 16 bytes at a time. */
function assertFits({ hidden, intermediate, headDim }: AttentionShape): void {
  if ([hidden, intermediate, headDim].every((width) => width % 8 === 0) && headDim <= WIDEST_HEAD) return;
  throw new UserError(
    `CUDA needs widths that are multiples of 8, and heads at most ${WIDEST_HEAD} wide. This model has ${hidden}, ${intermediate} and ${headDim}. Use --device cpu.`,
  );
}

export async function createCudaBackend(settings: CudaSettings = {}): Promise<Backend> {
  const { index = 0, precision = 'bf16', memory: limit = Infinity } = settings;
  const card = openCard(index);
  const memoryBytes = Math.max(1, Math.min(limit, card.freeBytes() - RESERVE_BYTES));
  const heap = new Heap(card, memoryBytes);
  const type = precision === 'bf16' ? 'BF16' : 'F32';
  const workspace: Workspace = { heap, type, weight: createWeightStore(heap, type) };
  const memory = createMemory(workspace);

  return opaque<CardArray, CardBlock>({
    version: card.version,
    device: 'cuda',
    precision,
    memoryBytes,
    memory,
    stage: createStages(workspace),
    attention(shape) {
      assertFits(shape);
      return {
        ...createCache(workspace, shape),
        attend: createAttend(workspace, shape),
        ...createTaps(workspace, shape),
      };
    },
    multiply: (a, b, inner) =>
      heap.work(() => {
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
