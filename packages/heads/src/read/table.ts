import { basename } from 'node:path';
import { type HeadScore, UserError } from '@locos/core';
import { overLimit } from '@locos/core/internal';
import { splitTable } from '@locos/records';
import { DUO_SCORES } from '../duo-attention';
import { type HeadFile, KV_GROUP, MOST_HEADS, tooManyHeads } from '../head-file';

const MOST_CHARACTERS = 20_000_000;
const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const INDEX = /^\d+(\.0)?$/;
const SCORE_COLUMN = /(?:^|[,;\t])[ "]*score[ "]*(?:[,;\t]|$)/i;

interface Row {
  cells: string[];
  where: string;
}

function checkedLines(text: string, path: string): string[] {
  const lines = text.length > MOST_CHARACTERS ? undefined : text.split('\n');
  if (lines && lines.length <= 2 * MOST_HEADS) return lines;
  throw overLimit(
    `${path} is`,
    `${MOST_CHARACTERS / 1e6} MB and ${2 * MOST_HEADS} lines for a table`,
    'Keep one row for each head.',
  );
}

function parseRows(lines: string[], first: number, delimiter: string, path: string): Row[] {
  const rows: Row[] = [];
  splitTable(lines.slice(first).join('\n'), { delimiter, path, line: first + 1 }, (cells, line) => {
    const isEmptyLine = cells.length === 1 && cells[0].trim() === '';
    if (!isEmptyLine) rows.push({ cells: cells.map((cell) => cell.trim()), where: `${path}, line ${line}` });
  });
  return rows;
}

/** A score has no thousands, so a comma inside one is a decimal mark. */
function toNumber(cell: string, where: string): number {
  const text = cell.replace(',', '.').replace('\u2212', '-');
  if (NUMBER.test(text)) return Number(text);
  throw new UserError(`${where}: "${cell.slice(0, 40)}" is not a number. Correct it and run again.`);
}

function toIndex(cell: string, where: string): number {
  if (INDEX.test(cell)) return Number(cell);
  throw new UserError(`${where}: "${cell.slice(0, 40)}" is not a whole number from 0 up. Correct it and run again.`);
}

function fromColumns(table: Row[]): HeadFile {
  const [header, ...rows] = table.filter(({ cells }) => cells.some((cell) => cell !== ''));
  const names = header.cells.map((name) => name.toLowerCase());
  for (const name of ['layer', 'head', 'score']) {
    if (names.filter((other) => other === name).length === 1) continue;
    throw new UserError(`${header.where} must name one column "${name}". A table needs layer, head and score.`);
  }
  const scores = rows.map(({ cells, where }): HeadScore => {
    if (cells.slice(names.length).some((cell) => cell !== '')) {
      throw new UserError(`${where} has more cells than the header. Write numbers with a decimal point, as in 0.5.`);
    }
    const cellOf = (name: string): string => cells[names.indexOf(name)] ?? '';
    const read = (name: string, convert: typeof toNumber): number =>
      convert(cellOf(name), `${where}, column "${name}"`);
    const score = { layer: read('layer', toIndex), head: read('head', toIndex), score: read('score', toNumber) };
    return cellOf('low') && cellOf('high')
      ? { ...score, interval: [read('low', toNumber), read('high', toNumber)] }
      : score;
  });
  return { meta: {}, scores };
}

/** A cell's place is all that names its head, so none may be empty. */
function fromGrid(rows: Row[], path: string): HeadFile {
  const width = rows[0]?.cells.length ?? 0;
  const scores = rows.flatMap(({ cells, where }, layer) => {
    if (cells.length !== width) {
      throw new UserError(`${where} has ${cells.length} values, and the first line ${width}. Give each KV head one.`);
    }
    return cells.map((cell, head) => {
      if (cell === '') {
        throw new UserError(
          `${where}, column ${head + 1} is empty. Give each KV head a value, or remove the stray tab.`,
        );
      }
      const score = toNumber(cell, where);
      if (score > 1 && INDEX.test(cell) && basename(path) !== DUO_SCORES) {
        throw new UserError(
          `${where}: ${score} is not from 0 to 1, as DuoAttention's values are. If this is a table of heads, start it ` +
            'with a line that names the columns layer, head and score.',
        );
      }
      // Training leaves some gates just outside, and DuoAttention's own loader clips them.
      return { layer, head, score: Math.min(1, Math.max(0, score)) };
    });
  });
  return { meta: { unit: KV_GROUP, layers: rows.length, kv_heads: width }, scores };
}

/** A table with a header, or DuoAttention's bare grid of layers by KV heads. Undefined for any other text. */
export function parseTableHeads(text: string, path: string): HeadFile | undefined {
  const lines = checkedLines(text, path);
  const header = lines.findIndex((line) => SCORE_COLUMN.test(line));
  if (lines.slice(header + 1).filter((line) => line !== '').length > MOST_HEADS) throw tooManyHeads(path);
  if (header >= 0) return fromColumns(parseRows(lines, header, /[,;\t]/.exec(lines[header])?.[0] ?? ',', path));
  if (!path.endsWith('.tsv') && !(text.includes('\t') && /^\s*"?[-+\u2212]?[\d.]/.test(text))) return undefined;
  if (text.split('\t', MOST_HEADS + 2).length > MOST_HEADS + 1) throw tooManyHeads(path);
  return fromGrid(parseRows(lines, 0, '\t', path), path);
}
