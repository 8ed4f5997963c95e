import type { StudyResults } from '@locos/core';
import { readResults } from './analyse-results';
import { REPORT_PATH } from './layout';
import { writeFiles } from './publish';

/** Writes `report.html` from the results in a folder, and returns them. */
export async function writeReport(out: string): Promise<StudyResults> {
  // The plotting library is slow to load, and a command that fails early never needs it.
  const [results, { renderReport }] = await Promise.all([readResults(out), import('@locos/report')]);
  await writeFiles(out, new Map([[REPORT_PATH, renderReport(results)]]));
  return results;
}
