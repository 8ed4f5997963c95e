import type { Item } from '@locos/core';
import { assertUniqueIds, clustersOf, noteOnUnknownFields, type Row, readRows } from '@locos/records';
import { knownFields, type ReadRow, readRow } from './read-row';

const KIND = { name: 'trials', columns: ['context', 'needle', 'question', 'answer'], otherColumns: ['tokens'] };

/** Names the first of the rows that have a `problem`, and counts them. */
function noteOnRows(rows: Row[], problems: (string | undefined)[], meaning: string): string | undefined {
  const count = problems.filter((problem) => problem !== undefined).length;
  if (count === 0) return undefined;
  const first = problems.findIndex((problem) => problem !== undefined);
  return `${rows[first].where}: ${problems[first]}${count > 1 ? `, and likewise in ${count - 1} more` : ''}. ${meaning}`;
}

function notesOn(rows: Row[], read: ReadRow[], clusters: string[]): string[] {
  return [
    noteOnUnknownFields(rows, knownFields),
    noteOnRows(
      rows,
      read.map(({ absentRival }) => absentRival && `the rival "${absentRival}" is not in the prompt`),
      'A model can rule such a rival out without finding the needle, so the metric "choice" may be too high.',
    ),
    noteOnRows(
      rows,
      read.map(({ given }, row) =>
        given === undefined || given === clusters[row]
          ? undefined
          : `the cluster "${given}" is joined to "${clusters[row]}"`,
      ),
      'Their rows share a prompt or a needle, so they are not independent.',
    ),
  ].filter((note) => note !== undefined);
}

export async function readTrials(path: string): Promise<{ items: Item[]; notes: string[] }> {
  const rows = await readRows(path, KIND);
  const read = rows.map(readRow);
  const clusters = clustersOf(read);
  const items = read.map(({ item }, row) => ({ ...item, cluster: clusters[row] }));
  assertUniqueIds(items, rows);
  return { items, notes: notesOn(rows, read, clusters) };
}
