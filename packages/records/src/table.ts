import { UserError } from '@locos/core';
import Papa from 'papaparse';
import { assertRowCount } from './limits';
import { parseIfList } from './list-cell';
import { fieldName, type Row, type RowKind, toRow } from './row';

const SEPARATORS = [',', '\t', ';', '|'];
/** How far down a header is looked for, past titles and notes. */
const HEADER_WITHIN = 50;

function findHeader(text: string, path: string, kind: RowKind): { above: string[]; delimiter: string } {
  const known = [...kind.columns, ...(kind.otherColumns ?? [])];
  const lines = text.split('\n', HEADER_WITHIN);
  for (const [index, line] of lines.entries()) {
    const delimiter = SEPARATORS.find(
      (separator) =>
        line.split(separator).filter((cell) => known.includes(fieldName(cell.replaceAll('"', '')))).length > 1,
    );
    if (delimiter) return { above: lines.slice(0, index), delimiter };
  }
  throw new UserError(`${path} has no header row. Start it with the columns ${kind.columns.join(', ')}.`);
}

/** People type a space after a comma, which would make the quote that follows it part of the cell. */
function closeUpQuotedCells(table: string, delimiter: string): string {
  const opening = new RegExp(`(?<=^|[${delimiter}]) *"`, 'gm');
  let [result, copied] = ['', 0];
  for (let found = opening.exec(table); found; found = opening.exec(table)) {
    result += table.slice(copied, found.index);
    copied = opening.lastIndex - 1;
    // A pattern for the whole cell would overflow the stack on one with millions of quotes.
    let close = table.indexOf('"', opening.lastIndex);
    while (close >= 0 && table[close + 1] === '"') close = table.indexOf('"', close + 2);
    if (close < 0) break;
    opening.lastIndex = close + 1;
  }
  return result + table.slice(copied);
}

export function readTableRows(text: string, path: string, kind: RowKind): Row[] {
  const { above, delimiter } = findHeader(text, path, kind);
  const table = closeUpQuotedCells(text.slice(above.join('').length + above.length), delimiter);
  const records: { cells: string[]; line: number }[] = [];
  let [line, read] = [above.length + 1, 0];
  Papa.parse<string[]>(table, {
    delimiter,
    newline: '\n',
    fastMode: false,
    step({ data: cells, errors, meta }) {
      if (errors.length > 0) {
        throw new UserError(
          `${path}, line ${line} has a cell that opens with a quote and does not end with one. Put the whole cell in ` +
            'quotes, and double those inside it.',
        );
      }
      if (cells.some((cell) => cell.trim() !== '')) records.push({ cells, line });
      // A stray quote hides line breaks from the count that was made before reading.
      assertRowCount(records.length - 1, path);
      for (; read < meta.cursor; read++) if (table[read] === '\n') line++;
    },
  });
  const header = records[0].cells.map((name, column) => name.trim() || `column ${column + 1}`);
  // Only an answer may be either text or a list. JSON can tell which was meant, and a table only by the cell's looks.
  const answer = header.findIndex((name) => fieldName(name) === 'answer');
  return records.slice(1).map(({ cells, line }) => {
    const where = `${path}, line ${line}`;
    if (cells.slice(header.length).some((cell) => cell.trim() !== '')) {
      throw new UserError(`${where} has more cells than the header. Put quotes around text that holds the separator.`);
    }
    return toRow(
      cells
        .slice(0, header.length)
        .map((cell, column) => [header[column], column === answer ? parseIfList(cell) : cell]),
      where,
    );
  });
}
