import type { Analysis, StoredResults } from '@locos/core';
import { analyseDamage } from './damage';
import { analyseRankings } from './rankings';

/** Every analysis for which the results hold the data. The same results always give the same numbers. */
export function analyse(stored: StoredResults): Analysis {
  return { ...analyseRankings(stored), ...analyseDamage(stored) };
}
