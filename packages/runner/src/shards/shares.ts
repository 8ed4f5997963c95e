import { groupBy, sum } from '@locos/core';
import { type Cost, createMeter } from '../work/stage';

export const MAX_SHARDS = 10_000;

export interface Shard {
  /** From 0. */
  index: number;
  count: number;
}

function fill<T extends Cost>(items: T[], capacity: number): T[][] {
  const shares: T[][] = [];
  let [meter, load] = [createMeter(), Infinity];
  for (const item of items) {
    load += meter(item);
    if (load > capacity) {
      meter = createMeter();
      load = meter(item);
      shares.push([]);
    }
    shares[shares.length - 1].push(item);
  }
  return shares;
}

/** By stage, prefix, group and unit. The order of work will not do, since it depends on a machine's memory. */
function inSharedOrder<T extends Cost>(items: T[]): T[] {
  return groupBy(items, ({ stage }) => stage).flatMap((ofStage) => {
    const { units, groups } = ofStage[0].stage;
    const places = new Map<unknown, number>(
      [...units.map(({ prefix }) => prefix), ...groups, ...units].map((part, place) => [part, place]),
    );
    const gap = (a: unknown, b: unknown): number => Number(places.get(a)) - Number(places.get(b));
    return ofStage.sort((a, b) => gap(a.unit.prefix, b.unit.prefix) || gap(a.group, b.group) || gap(a.unit, b.unit));
  });
}

/**
 * Cuts the items into `count` runs, so that prefixes stay together and the longest run, prefixes included, is least.
 * Every machine cuts alike, and each share keeps the order that its items came in.
 */
export function cutIntoShares<T extends Cost>(items: T[], count: number): T[][] {
  const ordered = inSharedOrder(items);
  let [low, high] = [0, Math.ceil(sum(items.map((item) => createMeter()(item))))];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (fill(ordered, middle).length <= count) high = middle;
    else low = middle + 1;
  }
  const owners = new Map(fill(ordered, high).flatMap((run, index) => run.map((item) => [item, index])));
  const shares = Array.from({ length: count }, (): T[] => []);
  for (const item of items) shares[Number(owners.get(item))].push(item);
  return shares;
}
