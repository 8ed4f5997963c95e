import { UserError } from '@locos/core';
import { parseJson, parseJsonLines } from '@locos/core/internal';
import { type Row, type RowLayout, toRow } from './row';

/** An array, or a brace alone on the first line, which opens one indented object and not a line of JSON Lines. */
const ONE_VALUE = /^\s*(\[|\{[ \t]*\n)/;
/** A member that is a number, but not a short integer. */
const UNUSUAL_NUMBER = /[:,[]\s*(?:-0|-?\d{16}|-?\d+[.eE])[\d.eE+-]*\s*[,\]}]/;

/** Parses JSON. A number that would be printed in another way, such as 19.90 or one of 20 digits, stays text. */
export function parseAsWritten(text: string, where: string): unknown {
  // A reviver would overflow the stack on deep nesting, and takes thrice the memory on lists of tokens.
  const checked = parseJson(text, where);
  if (!UNUSUAL_NUMBER.test(text)) return checked;
  return JSON.parse(text, (_, value, { source }) =>
    typeof value === 'number' && String(value) !== source ? source : value,
  );
}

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
