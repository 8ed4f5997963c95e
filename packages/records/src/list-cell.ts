import { parseAsWritten } from './json';

const PYTHON_STRING = /'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"/g;
const PYTHON_LIST = new RegExp(`^\\s*\\[\\s*(?:(?:${PYTHON_STRING.source})[\\s,]*)+\\]\\s*$`);
/** Longer than any list of answers, and short enough for the stack of a regular expression. */
const MAX_PYTHON_LIST = 1_000_000;
const PYTHON_ESCAPE = /\\(?:x[\da-f]{2}|u[\da-f]{4}|U000[\da-f]{5}|.)/g;
const CONTROL_CHARACTERS: Record<string, string> = { n: '\n', r: '\r', t: '\t' };

function unescaped(written: string): string {
  if (written.length > 2) return String.fromCodePoint(Number.parseInt(written.slice(2), 16));
  return CONTROL_CHARACTERS[written[1]] ?? written[1];
}

/** pandas saves a list of texts as `['Ann', 'Bo']`, and an array of them as `['Ann' 'Bo']`. */
function parsePythonList(cell: string): string[] | undefined {
  if (cell.length > MAX_PYTHON_LIST || !PYTHON_LIST.test(cell)) return undefined;
  return cell.match(PYTHON_STRING)?.map((text) => text.slice(1, -1).replace(PYTHON_ESCAPE, unescaped));
}

/** The list that a table's cell spells. Any other value is passed on, and its schema says whether it will do. */
export function parseIfList(value: unknown): unknown {
  if (typeof value !== 'string' || !/^\s*\[/.test(value)) return value;
  try {
    return parseAsWritten(value, 'A cell');
  } catch {
    return parsePythonList(value) ?? value;
  }
}
