import { UserError } from '@locos/core';
import Papa from 'papaparse';
import { assertRowCount } from './limits';
import { parseIfList } from './list-cell';
import { fieldName, type Row, type RowLayout, toRow } from './row';

const SEPARATORS = [',', '\t', ';', '|'];
/** How far down a header is looked for, past titles and notes. */
const HEADER_WITHIN = 50;

function findHeader(text: string, path: string, kind: RowLayout): { above: string[]; delimiter: string } {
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

/** Gives `take` the cells of each row, with the line that it starts on. `line` is that of the table's first. */
export function splitTable(
  table: string,
  { delimiter, path, line }: { delimiter: string; path: string; line: number },
  take: (cells: string[], line: number) => void,
): void {
  const text = closeUpQuotedCells(table, delimiter);
  let read = 0;
  Papa.parse<string[]>(text, {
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
      take(cells, line);
      for (; read < meta.cursor; read++) if (text[read] === '\n') line++;
    },
  });
}

export function readTableRows(text: string, path: string, kind: RowLayout): Row[] {
  const { above, delimiter } = findHeader(text, path, kind);
  const table = text.slice(above.join('').length + above.length);
  const records: { cells: string[]; line: number }[] = [];
  splitTable(table, { delimiter, path, line: above.length + 1 }, (cells, line) => {
    if (cells.some((cell) => cell.trim() !== '')) records.push({ cells, line });
    // A stray quote hides line breaks from the count that was made before reading.
    assertRowCount(records.length - 1, path);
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
