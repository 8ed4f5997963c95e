import { allHeads, formatHead, type Head, type HeadGrid, shuffled } from '@locos/core';

/** The start of one shuffle, so that a seed's sets are nested across k. */
export function randomHeads(grid: HeadGrid, k: number, seed: number): Head[] {
  return shuffled(allHeads(grid), 'random', seed).slice(0, k);
}

/** As many heads from each layer as `chosen` has. One of `chosen` is drawn only when its layer has no others left. */
export function layerMatchedHeads(grid: HeadGrid, chosen: readonly Head[], seed: number): Head[] {
  const taken = new Set(chosen.map(formatHead));
  const isTaken = (head: Head): number => Number(taken.has(formatHead(head)));
  const order = shuffled(allHeads(grid), 'layer-matched', seed).sort((a, b) => isTaken(a) - isTaken(b));
  const queues = new Map<number, Head[]>();
  return chosen.map(
    ({ layer }) =>
      queues.getOrInsertComputed(layer, () => order.filter((head) => head.layer === layer)).shift() as Head,
  );
}
