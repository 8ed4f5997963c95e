import { analyse } from '@locos/analysis/internal';
import type { StudyResults } from '@locos/core';
import { readStoredResults } from './read-results';

export async function readResults(out: string): Promise<StudyResults> {
  const stored = await readStoredResults(out);
  return { ...stored, analysis: analyse(stored) };
}
