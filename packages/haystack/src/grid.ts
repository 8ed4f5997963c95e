import { range } from '@locos/core';
import { unique } from '@locos/core/internal';

const POINTS = 10;
const [SHORTEST, LONGEST] = [1000, 5000];
const LATTICE_RATIO = 1.25;

export interface Grid {
  /** Of whole prompts, in tokens. */
  lengths: number[];
  /** From 0 to 100. */
  depths: number[];
  /** Whether inner depths move to the lattice, so that trials of different lengths share a needle and what follows. */
  snap: boolean;
}

function evenlySpaced(first: number, last: number): number[] {
  return unique(range(0, POINTS).map((point) => Math.round(first + ((last - first) * point) / (POINTS - 1))));
}

/** Fills in what was not asked for. `room` is the longest prompt that leaves the model space to answer. */
export function resolveGrid({ lengths, depths }: Partial<Grid>, room: number): Grid {
  const longest = Math.min(LONGEST, room);
  return {
    lengths: lengths ? unique(lengths) : evenlySpaced(longest > SHORTEST ? SHORTEST : Math.ceil(longest / 2), longest),
    depths: depths ? unique(depths) : evenlySpaced(0, 100),
    snap: !depths,
  };
}

/** The nearest point of the geometric lattice that is not past `last`. */
export function snapToLattice(position: number, last: number): number {
  const power = (value: number): number => Math.log(value) / Math.log(LATTICE_RATIO);
  return Math.floor(LATTICE_RATIO ** Math.min(Math.round(power(position)), Math.floor(power(last))));
}
