import { type ActivationSite, groupBy, type Intervention, type Span } from '@locos/core';
import { unique } from '@locos/core/internal';
import type { BlockRange, DeviceArray } from '../backend/contract';
import type { Lasting } from '../backend/pool';

/** What must be kept of a chunk besides its keys and values. `Infinity` means nothing. */
export interface Needs {
  logitsFrom: number;
  watchFrom: number;
  sites: ReadonlySet<ActivationSite>;
  sums: readonly Sum[];
}

/** Rows of a site of which only the sum is kept. */
export interface Sum {
  site: ActivationSite;
  span: Span;
}

export const nameOf = ({ site, span }: Sum): string => `${site} ${span}`;

/** The distinct parts of some sums that lie between two positions. */
export function sumsWithin(sums: readonly Sum[], start: number, end: number): Sum[] {
  const parts = sums.map(({ site, span }): Sum => ({ site, span: [Math.max(start, span[0]), Math.min(end, span[1])] }));
  return groupBy(parts, nameOf).flatMap(([part]) => (part.span[0] < part.span[1] ? [part] : []));
}

export const NO_NEEDS: Needs = { logitsFrom: Infinity, watchFrom: Infinity, sites: new Set(), sums: [] };

export function mergeNeeds(a: Needs, b: Needs): Needs {
  return {
    logitsFrom: Math.min(a.logitsFrom, b.logitsFrom),
    watchFrom: Math.min(a.watchFrom, b.watchFrom),
    sites: new Set([...a.sites, ...b.sites]),
    sums: a.sums.concat(b.sums),
  };
}

/** Tokens that are computed together, at fixed positions after fixed earlier tokens: a prefill chunk or a decode step. */
export interface Chunk {
  start: number;
  tokens: readonly number[];
  needs: Needs;
}

export const endOf = ({ start, tokens }: Chunk): number => start + tokens.length;

/** A chunk under one condition (a list of interventions): the unit of a forward pass. */
export interface Segment {
  /** The tokens. Segments of the same chunk are computed as one until their interventions differ. */
  chunk: Chunk;
  interventions: readonly Intervention[];
  /** The sequence's cache up to this chunk. The chunk's own rows go into the last range, whose blocks may not exist yet. */
  cache: BlockRange[];
  /** How many rows those blocks hold. */
  capacity: number;
  /** For each watched site and layer, the rows from `needs.watchFrom` on. */
  watched: Partial<Record<ActivationSite, DeviceArray[]>>;
  /** For each of the chunk's sums, by name, a row for each layer. */
  summed?: Record<string, DeviceArray[]>;
  /** The last layer's output, from `needs.logitsFrom` on. */
  output?: DeviceArray;
}

/** The KV blocks and kept rows that segments refer to. */
export function partsOf(segments: Segment[]): Lasting[] {
  const distinct = unique(segments);
  const blocks: Lasting[][] = unique(distinct.flatMap(({ cache }) => cache.map((range) => range.blocks)));
  const kept = distinct.flatMap(({ watched, summed = {}, output }) => [
    ...Object.values(watched),
    ...Object.values(summed),
    output ? [output] : [],
  ]);
  return blocks.concat(kept).flat();
}

/** `count` rows from a position on, of an array whose last row is the chunk's last. */
export function rowsAt(chunk: Chunk, rows: DeviceArray, position: number, width: number, count = 1): DeviceArray {
  const at = rows.length - (endOf(chunk) - position) * width;
  return rows.subarray(at, at + count * width);
}
