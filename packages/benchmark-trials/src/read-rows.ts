import { parseJson, parseJsonLines, readTextFile, UserError } from '@locos/core';
import { CsvError, type Info, parse } from 'csv-parse/sync';

/** A row's fields by lower-case name, without the empty ones, and its place for messages. */
export interface Row {
  fields: Record<string, unknown>;
  where: string;
}

const SEPARATORS = [',', '\t', ';', '|'];
/** How far down a header is looked for, past titles and notes. */
const HEADER_WITHIN = 50;
/** Columns of a table whose cells may hold a JSON list. */
const LISTS = new Set(['tokens', 'needle', 'answer_span', 'rivals']);

const fieldName = (name: string): string =>
  name
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, '_');

function toRow(entries: [string, unknown][], where: string): Row {
  const fields = new Map<string, unknown>();
  for (const [name, value] of entries) {
    if (value === null || (typeof value === 'string' && value.trim() === '')) continue;
    if (fields.has(fieldName(name))) throw new UserError(`${where} gives "${fieldName(name)}" twice. Keep one.`);
    fields.set(fieldName(name), value);
  }
  return { fields: Object.fromEntries(fields), where };
}

function fromJson(value: unknown, where: string): Row {
  if (typeof value === 'object' && value !== null && !Array.isArray(value)) return toRow(Object.entries(value), where);
  throw new UserError(`${where} is not an object. Write each trial as {"context": ..., "needle": ..., ...}.`);
}

function findHeader(lines: string[], path: string): { line: number; delimiter: string } {
  for (const [line, text] of lines.slice(0, HEADER_WITHIN).entries()) {
    const delimiter = SEPARATORS.find((separator) => {
      const names = text.split(separator).map((cell) => fieldName(cell.replaceAll('"', '')));
      return names.length > 1 && (names.includes('context') || names.includes('tokens'));
    });
    if (delimiter) return { line, delimiter };
  }
  throw new UserError(`${path} has no header row. Start it with the columns context, needle, question and answer.`);
}

function readTable(text: string, path: string): Row[] {
  const lines = text.split('\n');
  const { line, delimiter } = findHeader(lines, path);
  let records: { record: string[]; info: Info }[];
  try {
    // After tokens, an answer's leading space is part of it.
    const ltrim = delimiter !== '\t' && !/tokens/i.test(lines[line]);
    const options = { delimiter, ltrim, info: true, relax_quotes: true, relax_column_count: true };
    // Blank lines stand in for those above the header, so that line numbers stay right.
    const table = '\n'.repeat(line) + lines.slice(line).join('\n');
    records = parse(table, { ...options, skip_empty_lines: true }) as unknown as typeof records;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new UserError(`${path} is not a valid table (${error.message}). Check its quotes.`);
  }
  const [{ record: header }, ...body] = records;
  const holdsTokens = (record: string[]): boolean => !!record[header.map(fieldName).indexOf('tokens')]?.trim();
  return body.map(({ record, info }) => {
    const where = `${path}, line ${info.lines}`;
    if (record.slice(header.length).some((cell) => cell.trim() !== '')) {
      throw new UserError(`${where} has more cells than the header. Put quotes around text that holds the separator.`);
    }
    const cells = record.slice(0, header.length).map((cell, column): [string, unknown] => {
      const name = fieldName(header[column]) || `column_${column}`;
      const isList = LISTS.has(name) && cell.trimStart().startsWith('[') && (name !== 'needle' || holdsTokens(record));
      return [name, isList ? parseJson(cell, `${where}, column ${name}`) : cell];
    });
    return toRow(cells, where);
  });
}

function readAny(text: string, path: string): Row[] {
  const isJson = /\.(jsonl?|ndjson)$/i.test(path) || (!/\.[ct]sv$/i.test(path) && /^\s*[[{]/.test(text));
  if (!isJson) return readTable(text, path);
  // A brace alone on the first line opens one indented object, not a line of JSON Lines.
  if (!/^\s*(\[|\{\s*\n)/.test(text))
    return parseJsonLines(text, path).map(({ value, where }) => fromJson(value, where));
  return [parseJson(text, path)].flat().map((value, index) => fromJson(value, `${path}, trial ${index + 1}`));
}

/** Reads JSON Lines, a JSON array, CSV or TSV. */
export async function readRows(path: string): Promise<Row[]> {
  const text = await readTextFile(path);
  const rows = text.trim() === '' ? [] : readAny(text, path).filter(({ fields }) => Object.keys(fields).length > 0);
  if (rows.length === 0)
    throw new UserError(`${path} holds no trials. Add rows with context, needle, question and answer.`);
  return rows;
}
