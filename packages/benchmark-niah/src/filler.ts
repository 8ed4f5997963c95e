import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { parseJson, readTextFile, UserError } from '@locos/core';

/** The published files are a data viewer's JSON, cut off in the middle of a string. Every chapter in them is kept. */
function proseOf(text: string, path: string): string {
  if (!text.startsWith('{"features"')) return text;
  const chapters = text.matchAll(/"text":"([^"\\]*(?:\\(?:u[0-9a-fA-F]{4}|[^u])[^"\\]*)*)/g);
  return [...chapters].map(([, escaped]) => parseJson(`"${escaped}"`, path)).join('\n\n');
}

/** Joins the `.txt` files of a folder in the order of their names. */
export async function readFiller(folder: string): Promise<string> {
  const names = (await readdir(folder).catch(() => [])).filter((name) => /^[^.].*\.txt$/i.test(name)).sort();
  if (names.length === 0) throw new UserError(`${folder} holds no .txt file. Put that needle's filler there.`);
  const paths = names.map((name) => join(folder, name));
  return (await Promise.all(paths.map(async (path) => proseOf(await readTextFile(path), path)))).join('\n\n');
}
