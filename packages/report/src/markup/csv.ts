import { unique } from '@locos/core/internal';
import { stringify } from 'csv-stringify/sync';
import { printable } from './html';

export type CsvRow = Record<string, string | number | null | undefined>;

/** Text that a spreadsheet would take for a formula gets a leading apostrophe. */
export function formatCsv(rows: CsvRow[]): string {
  const columns = unique(rows.flatMap((row) => Object.keys(row)));
  return stringify(rows, { header: true, columns, escape_formulas: true, cast: { string: printable } });
}
