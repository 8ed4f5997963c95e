import { userError } from '@locos/core';
import { OutOfMemory } from '../backend/contract';

export interface SchedulerLimits {
  /** The most rows in a KV block, and so in a prefill chunk. */
  blockSize: number;
  /** The rows that a forward pass aims for. */
  passRows: number;
  /** The rows of cache to hold. One sequence always runs, whatever its length. */
  cacheRows: number;
  /** Further rows for the longest outputs, so that they decode beside the next prompts and not alone. */
  carriedRows: number;
  /** The requests to admit at once. */
  runningRequests: number;
  /** The conditions that run together. Each has its own rows of a chunk in the same pass. */
  conditions: number;
  /** The positions whose attention a tap works out at once. */
  tapPositions: number;
}

/** The limits that results do not depend on. */
const ELASTIC = ['passRows', 'cacheRows', 'carriedRows', 'runningRequests', 'conditions', 'tapPositions'] as const;

/** Halves the limits after a lack of memory. It throws any other error, and that one too once nothing can be halved. */
export function shrinkAfter(error: unknown, limits: SchedulerLimits): void {
  if (!(error instanceof OutOfMemory)) throw error;
  if (ELASTIC.every((name) => limits[name] <= 1)) {
    throw userError(
      'too-large',
      'The device has no room even for one prompt. Close what else uses it, or lower `lengths`. Finished work is kept.',
      'lengths',
    );
  }
  for (const name of ELASTIC) limits[name] = Math.ceil(limits[name] / 2);
}
