import { UserError } from '@locos/core';
import { parseJsonLines } from '@locos/core/internal';
import { parseAsWritten } from './as-written';
import { type Row, type RowLayout, toRow } from './row';

/** An array, or a brace alone on the first line, which opens one indented object and not a line of JSON Lines. */
const ONE_VALUE = /^\s*(\[|\{[ \t]*\n)/;

export function readJsonRows(text: string, path: string, { columns }: RowLayout): Row[] {
  const values = ONE_VALUE.test(text)
    ? [parseAsWritten(text, path)].flat().map((value, index) => ({ value, where: `${path}, row ${index + 1}` }))
    : parseJsonLines(text, path, parseAsWritten);
  return values.map(({ value, where }) => {
    if (typeof value === 'object' && value !== null && !Array.isArray(value))
      return toRow(Object.entries(value), where);
    throw new UserError(
      `${where} is not an object. Write it as {${columns.map((name) => `"${name}": ...`).join(', ')}}.`,
    );
  });
}
