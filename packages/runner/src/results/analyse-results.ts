import { analyse } from '@locos/analysis/internal';
import type { StoredResults, StudyResults } from '@locos/core';
import { readStoredResults } from './read-results';

export const withAnalysis = (stored: StoredResults): StudyResults => ({ ...stored, analysis: analyse(stored) });

export async function readResults(out: string): Promise<StudyResults> {
  return withAnalysis(await readStoredResults(out));
}
