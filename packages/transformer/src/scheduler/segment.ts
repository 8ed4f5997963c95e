import type { ActivationSite, Intervention, Tap } from '@locos/core';
import type { BlockRange, DeviceArray } from '../backend';

/** What must be kept of a chunk of tokens besides its keys and values. `Infinity` means nothing. */
export interface Needs {
  logitsFrom: number;
  watchFrom: number;
  sites: ReadonlySet<ActivationSite>;
  /** Without this, only the sum of the watched rows is kept. */
  eachRow: boolean;
}

export const NO_NEEDS: Needs = { logitsFrom: Infinity, watchFrom: Infinity, sites: new Set(), eachRow: false };

/** Attention is worked out again from the queries and the cache. */
export function keptSite(site: Tap['site']): ActivationSite {
  return site === 'pattern' || site === 'contribution' ? 'q' : site;
}

export function mergeNeeds(a: Needs, b: Needs): Needs {
  return {
    logitsFrom: Math.min(a.logitsFrom, b.logitsFrom),
    watchFrom: Math.min(a.watchFrom, b.watchFrom),
    sites: new Set([...a.sites, ...b.sites]),
    eachRow: a.eachRow || b.eachRow,
  };
}

/** Tokens at fixed positions, after fixed earlier tokens. */
export interface Chunk {
  start: number;
  tokens: readonly number[];
  needs: Needs;
}

export const endOf = ({ start, tokens }: Chunk): number => start + tokens.length;

/** A chunk of tokens under one list of interventions: the unit of a forward pass. */
export interface Segment {
  /** Segments of the same chunk are computed as one until their interventions differ. */
  chunk: Chunk;
  interventions: readonly Intervention[];
  /** The sequence's cache up to this chunk. The chunk's own rows go into the last range, whose blocks may not exist yet. */
  cache: BlockRange[];
  /** How many rows those blocks hold. */
  capacity: number;
  /** For each layer, the rows from `needs.watchFrom` on, or their sum. */
  watched: Record<ActivationSite, DeviceArray[]>;
  /** The last layer's output, from `needs.logitsFrom` on. */
  output?: DeviceArray;
}

export function createSegment(parts: Omit<Segment, 'watched' | 'output'>): Segment {
  return { ...parts, watched: { q: [], z: [], resid: [], mlpOut: [], normScale: [] } };
}

/** `count` rows from a position on, of an array whose last row is the chunk's last. */
export function rowsAt(chunk: Chunk, rows: DeviceArray, position: number, width: number, count = 1): DeviceArray {
  const at = rows.length - (endOf(chunk) - position) * width;
  return rows.subarray(at, at + count * width);
}
