import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { UserError } from '@locos/core';
import { explainFileError, overLimit, uniqueBy } from '@locos/core/internal';

/** No data set is laid out deeper, and a folder named by mistake may be a whole disk. */
const MAX_DEPTH = 4;
const MAX_ENTRIES = 20_000;

const DATA_FILE = /\.(jsonl?|ndjson|parquet|[ct]sv)$/i;
/** What the `datasets` library writes beside the data. */
const METADATA_FILE = /[\\/](dataset_(infos?|dict)|state)\.json$/;

/** A file itself, or the files under a folder in the order of their names. Hidden ones and linked folders are left out. */
export async function listFiles(path: string, wanted: RegExp): Promise<string[]> {
  let seen = 0;
  async function walk(folder: string, depth: number): Promise<string[]> {
    const entries = (await readdir(folder, { withFileTypes: true })).filter(({ name }) => !name.startsWith('.'));
    seen += entries.length;
    if (seen > MAX_ENTRIES) {
      throw overLimit(`${path} is`, `${MAX_ENTRIES} files`, 'Name the folder that holds the data.');
    }
    const found: string[][] = [];
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const child = join(folder, entry.name);
      if (!entry.isDirectory()) found.push(wanted.test(entry.name) ? [child] : []);
      else if (depth < MAX_DEPTH) found.push(await walk(child, depth + 1));
    }
    return found.flat();
  }
  try {
    return (await stat(path)).isDirectory() ? await walk(path, 1) : [path];
  } catch (error) {
    throw explainFileError(path, error);
  }
}

/** The files that `readRows` can read. Of one file saved in several formats, the first is taken. */
export async function findDataFiles(path: string): Promise<string[]> {
  const files = (await listFiles(path, DATA_FILE)).filter((file) => !METADATA_FILE.test(file));
  if (files.length === 0) {
    const advice =
      (await listFiles(path, /\.arrow$/i)).length > 0
        ? 'Its Arrow files are not read: write them out with to_parquet or to_json.'
        : 'Name the folder that holds the data.';
    throw new UserError(`${path} holds no JSON, JSON Lines, CSV, TSV or Parquet file. ${advice}`);
  }
  return uniqueBy(files, (file) => file.replace(DATA_FILE, ''));
}

/** Published layouts name a split or a task in a folder or in a file: `qa2/0k.json`, `0k/qa2-00000.parquet`. */
export function wordsOfPath(path: string): string[] {
  return path.toLowerCase().split(/[^a-z0-9]+/);
}
