import { existsSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { relative, sep } from 'node:path';
import { badSetting } from '@locos/core';
import { errorCode, type OutputFolder, writeWhole } from '@locos/core/internal';

async function isToWrite(path: string, text: string, force: boolean): Promise<boolean> {
  if (path.endsWith(sep)) throw badSetting('out', `${path} is a folder. Name a file.`);
  if (!existsSync(path)) return true;
  const found = await stat(path);
  if (!found.isFile())
    throw badSetting('out', `${path} is ${found.isDirectory() ? 'a folder' : 'not a file'}. Name a file.`);
  if (found.size === Buffer.byteLength(text) && (await readFile(path, 'utf8')) === text) return false;
  if (force) return true;
  throw badSetting(
    'force',
    `${path} exists and holds something else. Choose another path, or add \`force\` to replace it.`,
  );
}

/**
 * Writes texts by path. Unless forced, it writes none if one would replace a different file. Where the user named their
 * `folder` and not the files, what is replaced there is first copied to `earlier/`.
 */
export async function saveFiles(
  files: ReadonlyMap<string, string>,
  force = false,
  folder?: OutputFolder,
): Promise<void> {
  try {
    const pending = [];
    for (const [path, text] of files) if (await isToWrite(path, text, force)) pending.push({ path, text });
    for (const { path, text } of pending)
      await (folder ? folder.put(relative(folder.path, path), text) : writeWhole(path, text));
  } catch (error) {
    if (!errorCode(error)) throw error;
    throw badSetting('out', `Cannot write the files (${(error as Error).message}). Choose another path.`);
  }
}
