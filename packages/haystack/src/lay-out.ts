import { type Filler, shuffled } from '@locos/core';
import type { EncodedFiller } from './filler';

/** A passage, and the gap of the filler that it goes into. */
export interface Placement {
  passage: string;
  gap: number;
}

interface Room {
  filler: EncodedFiller;
  /** The last gap that the prompt's length allows. */
  last: number;
  /** The needle's, as it was asked for. */
  depth: number;
  seed: unknown;
}

/**
 * Decoys stand a sentence or two apart around the needle, which takes a random place among them. So neither its order
 * nor its distance from the question marks it out, and trials still share the filler up to there.
 */
function placeDecoys(needle: Placement, decoys: string[], { filler, last, depth, seed }: Room): Placement[] {
  // The length plays no part, so that trials which differ only in length share the decoys too.
  const order = shuffled([needle, ...decoys.map((passage) => ({ passage, gap: needle.gap }))], seed, needle.gap);
  if (depth === 0 || depth === 100) {
    order.splice(order.indexOf(needle), 1);
    order.splice(depth === 0 ? 0 : order.length, 0, needle);
  }
  const own = order.indexOf(needle);
  for (let at = own - 1; at >= 0; at--) order[at].gap = filler.gapBeside(order[at + 1].gap, -1, last);
  for (let at = own + 1; at < order.length; at++) order[at].gap = filler.gapBeside(order[at - 1].gap, 1, last);
  return order;
}

/** The needle and whatever else goes into the filler, in the order in which they are read. */
export function layOut(
  needle: Placement,
  { distractor, decoys = [] }: Omit<Filler, 'text' | 'around'>,
  room: Room,
): Placement[] {
  const { filler, last } = room;
  const placements = placeDecoys(needle, decoys, room);
  if (distractor) {
    const apart = Math.floor(last * (needle.gap < last / 2 ? 0.75 : 0.25));
    placements.push({ passage: distractor, gap: filler.gapNear(apart, last) });
  }
  return placements.sort((a, b) => a.gap - b.gap);
}
