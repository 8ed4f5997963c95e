import { groupBy, hashOf, type Item } from '@locos/core';

/** The first of every list, then the second of every list, and so on. */
export function interleave<T>(lists: readonly T[][]): T[] {
  const placed = lists.flatMap((list) => [...list.entries()]);
  return placed.sort(([a], [b]) => a - b).map(([, entry]) => entry);
}

/** The groups take turns, so that any number of first items is a balanced sample. The order of the rows plays no part. */
export function balanceGroups(items: readonly Item[], seed: number): Item[] {
  const drawn = items
    .map((item) => ({ item, key: hashOf(seed, item.id) }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ item }) => item);
  return interleave(groupBy(drawn, ({ group }) => group));
}
