import { parseJson, parseJsonLines, UserError } from '@locos/core';
import { assertRowCount, type Row, type RowKind, toRow } from './row';

/** An array, or a brace alone on the first line, which opens one indented object and not a line of JSON Lines. */
const ONE_VALUE = /^\s*(\[|\{[ \t]*\n)/;

/** Counts rows without parsing them, so that too many are refused before they take any memory. */
function countRows(text: string, depthOfRows: number): number {
  let [count, depth, quoted] = [0, 0, false];
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (quoted) {
      if (character === '\\') index++;
      else quoted = character !== '"';
    } else if (character === '"') quoted = true;
    else if (character === '{' || character === '[') count += Number(depth++ === depthOfRows);
    else if (character === '}' || character === ']') depth--;
  }
  return count;
}

export function readJsonRows(text: string, path: string, { columns }: RowKind): Row[] {
  const opening = ONE_VALUE.exec(text)?.[1];
  assertRowCount(countRows(text, opening === '[' ? 1 : 0), path);
  const values = opening
    ? [parseJson(text, path)].flat().map((value, index) => ({ value, where: `${path}, row ${index + 1}` }))
    : parseJsonLines(text, path);
  return values.map(({ value, where }) => {
    if (typeof value === 'object' && value !== null && !Array.isArray(value))
      return toRow(Object.entries(value), where);
    throw new UserError(
      `${where} is not an object. Write it as {${columns.map((name) => `"${name}": ...`).join(', ')}}.`,
    );
  });
}
