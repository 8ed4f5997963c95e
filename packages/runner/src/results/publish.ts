import type { RunRecord } from '@locos/core';
import { type FileContent, type OutputFolder, unique } from '@locos/core/internal';
import { ABLATION_PATH, type Files, GENERATIONS_PATH, pathsOf, REPORT_PATH, RUN_PATH } from '../manifest/layout';
import { formatJson } from './formats';
import { replaceTogether } from './pending';

export interface Publication {
  run: RunRecord;
  /** What the record names and the folder may not have yet. */
  files: Files;
  /** The record that the folder had. */
  old?: RunRecord;
  /** Whether every row that the folder had is among the new ones. */
  keepsRows: boolean;
  /** Files of the folder that the command read. They stay, so that it can be run again. */
  inputs: readonly string[];
}

/** Writes a command's results. If they replace other results, those go to a folder under `earlier`, which is returned. */
export async function publish(
  folder: OutputFolder,
  { run, files, old, keepsRows, inputs }: Publication,
): Promise<string | undefined> {
  const wanted = new Set(pathsOf(run));
  const present: string[] = [];
  const replaced = new Map<string, FileContent | undefined>();
  const added = new Map(files);
  for (const path of unique([...(old ? pathsOf(old) : []), ...files.keys()])) {
    if (!(await folder.check(path))) continue;
    present.push(path);
    const content = files.get(path);
    const stays = wanted.has(path) ? content === undefined || (await folder.holds(path, content)) : false;
    if (stays) continue;
    replaced.set(path, content);
    added.delete(path);
  }

  const grows = (path: string): boolean => keepsRows && [ABLATION_PATH, GENERATIONS_PATH].includes(path);
  let archive: string | undefined;
  if (![...replaced.keys()].every(grows)) {
    for (const path of [REPORT_PATH, RUN_PATH]) if (await folder.check(path)) present.push(path);
    archive = await folder.archive(present);
  }
  for (const path of inputs) if (!wanted.has(path)) replaced.delete(path);

  // The record goes last, since it must never name a file that is not what it describes.
  const record = formatJson(run);
  if (replaced.size === 0) {
    await folder.update(added.set(RUN_PATH, record));
  } else {
    await folder.update(added);
    await replaceTogether(folder, replaced.set(RUN_PATH, record));
  }
  return archive;
}
