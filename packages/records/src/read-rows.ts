import { UserError } from '@locos/core';
import { checkFile, readTextFile } from '@locos/core/internal';
import { readJsonRows } from './json';
import { assertWithinLimits, MAX_ROWS } from './limits';
import { readParquetRows } from './parquet';
import type { Row, RowLayout } from './row';
import { readTableRows } from './table';

async function readAny(path: string, kind: RowLayout): Promise<Row[]> {
  const bytes = await checkFile(path);
  if (/\.(parquet|parq|pq)$/i.test(path)) return readParquetRows(path);
  const isJson = (text: string): boolean =>
    /\.(jsonl?|ndjson)$/i.test(path) || (!/\.[ct]sv$/i.test(path) && /^\s*[[{]/.test(text));
  // A smaller file cannot be past a limit, and a pipe, whose size is 0, can be read only once.
  if (bytes > MAX_ROWS) await assertWithinLimits(path, isJson);
  const text = await readTextFile(path);
  if (!/\S/.test(text)) return [];
  if (text.startsWith('version https://git-lfs')) {
    throw new UserError(`${path} is a Git LFS pointer, not the data. Run "git lfs pull" in its folder.`);
  }
  return isJson(text) ? readJsonRows(text, path, kind) : readTableRows(text, path, kind);
}

/** Reads JSON Lines, a JSON array, CSV, TSV or Parquet. Every file must hold at least one row. */
export async function readRows(paths: string | readonly string[], kind: RowLayout): Promise<Row[]> {
  const files: Row[][] = [];
  for (const path of [paths].flat()) {
    const rows = (await readAny(path, kind)).filter(({ fields }) => Object.keys(fields).length > 0);
    if (rows.length === 0)
      throw new UserError(`${path} holds no ${kind.name}. Add rows with ${kind.columns.join(', ')}.`);
    files.push(rows);
  }
  return files.flat();
}
