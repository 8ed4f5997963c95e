// Result files belong together, so several are replaced in one step: they are staged, the step is committed, and then
// they are moved in. After a crash, readers see the committed files, and the next writer finishes the step.
import { hash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, readFile, rm, rmdir } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from '@locos/core';
import { bytesIn, type FileContent, OutputFolder, readJsonFile } from '@locos/core/internal';

export const PENDING_FOLDER = '.locos-pending';
const COMMIT_FILE = 'commit.json';

/** Each result file with the name of its staged copy, which is its checksum, or with null if it is to go. */
const commitSchema = z.record(
  z.string().regex(/^((heads|scores|scores\/terms)\/)?[^/\\:]+\.(jsonl?|npy)$/),
  z.hash('sha256').nullable(),
);

/** Where the files of a committed step lie, by the paths that they are to have. Undefined for one that is to go. */
export async function pendingFiles(out: string): Promise<Map<string, string | undefined>> {
  const path = join(out, PENDING_FOLDER, COMMIT_FILE);
  const commit = existsSync(path) ? await readJsonFile(path, commitSchema) : {};
  return new Map(
    Object.entries(commit).map(([target, name]) => [target, name ? join(out, PENDING_FOLDER, name) : undefined]),
  );
}

/** Finishes a step that was committed, and clears away one that was not. */
export async function finishPending(folder: OutputFolder): Promise<void> {
  if (!(await folder.check(PENDING_FOLDER, 'folder'))) return;
  const staging = new OutputFolder(join(folder.path, PENDING_FOLDER));
  const staged = [...(await pendingFiles(folder.path))];
  if (staged.length > 0) {
    await folder.update(new Map(staged.map(([path, copy]) => [path, copy && (() => readFile(copy))])));
    await rm(join(staging.path, COMMIT_FILE));
  }
  for (const name of await readdir(staging.path)) {
    const path = join(staging.path, name);
    if (/^[0-9a-f]{64}$/.test(name) && (await staging.check(name)) && hash('sha256', await readFile(path)) === name)
      await rm(path);
  }
  if ((await readdir(staging.path)).length === 0) await rmdir(staging.path);
}

/** Replaces all the files or none. Those whose content is undefined are removed. */
export async function replaceTogether(
  folder: OutputFolder,
  files: ReadonlyMap<string, FileContent | undefined>,
): Promise<void> {
  const commit: z.infer<typeof commitSchema> = {};
  for (const [path, content] of files) {
    const bytes = content === undefined ? undefined : await bytesIn(content);
    commit[path] = bytes ? hash('sha256', bytes) : null;
    if (bytes) await folder.put(`${PENDING_FOLDER}/${commit[path]}`, bytes);
  }
  await folder.put(`${PENDING_FOLDER}/${COMMIT_FILE}`, JSON.stringify(commit));
  await finishPending(folder);
}
