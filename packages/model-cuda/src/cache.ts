import type { Blocking } from '@locos/core';
import { type AttentionKernels, type AttentionShape, BYTES_PER_VALUE, type KvBlock } from '@locos/transformer';
import type { Allocation, CardArray } from './arrays';
import { copyAll, type Workspace, wholeCopy } from './memory';

/** A KV block on the card. Keys and values are addresses of [capacity, kvHeads, headDim]. */
export interface CardBlock extends KvBlock {
  allocation: Allocation;
  keys: number;
  values: number;
}

export type CardAttention = AttentionKernels<CardArray, CardBlock>;

/** Blockings as the kernels take them: four entries for each blocked head. */
export function blockingEntries(blockings: Blocking[]): number[] {
  return blockings.flatMap(({ heads, from, block }) => heads.flatMap((head) => [head, from, ...block]));
}

export function createCache(
  { heap, type }: Workspace,
  shape: AttentionShape,
): Pick<CardAttention, 'allocate' | 'store'> {
  const rowBytes = shape.kvHeads * shape.headDim * BYTES_PER_VALUE[type];
  return {
    allocate(capacity) {
      const allocation = heap.lasting(2 * capacity * rowBytes);
      return { capacity, allocation, keys: allocation.address, values: allocation.address + capacity * rowBytes };
    },
    store(writes) {
      const copies = writes.flatMap(({ block, at, keys, values }) => [
        wholeCopy(keys, block.keys + at * rowBytes),
        wholeCopy(values, block.values + at * rowBytes),
      ]);
      copyAll(heap, copies, type);
    },
  };
}
