import { existsSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { isDraft, OutputFolder, withLock } from '@locos/core/internal';
import { ABLATION_PATH, ANALYSIS_PATH, GENERATIONS_PATH, REPORT_PATH, RUN_PATH, SEAL_PATH } from '../manifest/layout';
import type { StudySettings } from '../settings';
import { finishPending, PENDING_FOLDER } from './pending';
import { ResultReader } from './read-results';

const RESULT_FOLDERS = ['heads', 'scores', 'figures', PENDING_FOLDER];
const OTHER_FOLDERS = ['earlier', 'units', 'shards', 'lenses', 'slurm'];
const LOCK = '.results';

export type Destination = Pick<StudySettings, 'out' | 'onEvent'>;

export function outputFolder({ out, onEvent }: Destination): OutputFolder {
  return new OutputFolder(out, (text) => onEvent?.({ type: 'note', text }));
}

/** A folder that could not take a study's results is refused before the work, not after it. */
export async function checkStudyFolder(destination: Destination): Promise<void> {
  await outputFolder(destination).checkAll(
    [RUN_PATH, REPORT_PATH, ABLATION_PATH, GENERATIONS_PATH, ANALYSIS_PATH, SEAL_PATH],
    [...RESULT_FOLDERS, `${LOCK}.lock`],
  );
  await ResultReader.openIfSound(destination.out);
}

/** Removes what killed processes left half written. A live one that loses its draft writes it again. */
async function removeDrafts(out: string): Promise<void> {
  const top = await readdir(out, { withFileTypes: true });
  const ours = top.filter((entry) => entry.isDirectory() && [...RESULT_FOLDERS, ...OTHER_FOLDERS].includes(entry.name));
  const inside = await Promise.all(
    ours.map(({ name }) => readdir(join(out, name), { withFileTypes: true, recursive: true })),
  );
  for (const entry of [top, ...inside].flat())
    if (entry.isFile() && isDraft(entry.name)) await rm(join(entry.parentPath, entry.name), { force: true });
}

/** Units can be written by many processes at once, but results by one at a time, and only after a killed one's. */
export async function withStudyFolder<T>(
  destination: Destination,
  task: (folder: OutputFolder) => Promise<T>,
): Promise<T> {
  const folder = outputFolder(destination);
  if (!existsSync(folder.path)) return task(folder);
  await checkStudyFolder(destination);
  return withLock(join(folder.path, LOCK), async () => {
    await removeDrafts(folder.path);
    await finishPending(folder);
    return task(folder);
  });
}
