import type { StudyResults } from '@locos/core';
import { readStoredResults } from './read-results';

export async function readResults(out: string): Promise<StudyResults> {
  return { ...(await readStoredResults(out)), analysis: { rankings: {}, agreement: [], dissociation: [], damage: [] } };
}
