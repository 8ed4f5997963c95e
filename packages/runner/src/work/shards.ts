import { groupBy, sum } from '@locos/core';
import { createMeter, type Piece } from './stage';

export const MAX_SHARDS = 10_000;

export interface Shard {
  /** From 0. */
  index: number;
  count: number;
}

function fill(pieces: Piece[], capacity: number): Piece[][] {
  const shares: Piece[][] = [];
  let [meter, load] = [createMeter(), Infinity];
  for (const piece of pieces) {
    load += meter(piece);
    if (load > capacity) {
      meter = createMeter();
      load = meter(piece);
      shares.push([]);
    }
    shares[shares.length - 1].push(piece);
  }
  return shares;
}

/** By stage, prefix, group and unit. The order of work will not do, since it depends on a machine's memory. */
function inSharedOrder(pieces: Piece[]): Piece[] {
  const placesIn = <T>(items: T[]): Map<T, number> => new Map(items.map((item, place) => [item, place]));
  return groupBy(pieces, ({ stage }) => stage).flatMap((ofStage) => {
    const { units, groups } = ofStage[0].stage;
    const places = placesIn<unknown>([...units.map(({ prefix }) => prefix), ...groups, ...units]);
    const gap = (a: unknown, b: unknown): number => Number(places.get(a)) - Number(places.get(b));
    return ofStage.sort((a, b) => gap(a.unit.prefix, b.unit.prefix) || gap(a.group, b.group) || gap(a.unit, b.unit));
  });
}

/**
 * Cuts the pieces into `count` runs, so that prefixes stay together and the longest run, prefixes included, is least.
 * Every machine cuts alike, and each share keeps the order that its pieces came in.
 */
export function cutIntoShares(pieces: Piece[], count: number): Piece[][] {
  const ordered = inSharedOrder(pieces);
  let [low, high] = [0, Math.ceil(sum(pieces.map((piece) => createMeter()(piece))))];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (fill(ordered, middle).length <= count) high = middle;
    else low = middle + 1;
  }
  const owners = new Map(fill(ordered, high).flatMap((run, index) => run.map((piece) => [piece, index])));
  const shares = Array.from({ length: count }, (): Piece[] => []);
  for (const piece of pieces) shares[Number(owners.get(piece))].push(piece);
  return shares;
}
