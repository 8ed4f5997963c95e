// A study's files are a function of its manifest and its units. The seal says which manifest a folder was last finished
// for, and what its files then were, so that the same study again need not make them anew to compare them.
import { readFile, stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { hashOf, type RunRecord, type StudyResults } from '@locos/core';
import type { OutputFolder } from '@locos/core/internal';
import {
  ANALYSIS_PATH,
  FIGURE_INDEX_PATH,
  FIGURE_PATHS,
  pathsOf,
  REPORT_PATH,
  RUN_PATH,
  SEAL_PATH,
} from '../manifest/layout';
import type { Manifest } from '../manifest/manifest';
import { withAnalysis } from './analyse-results';
import { type Destination, outputFolder, withStudyFolder } from './folder';
import { ResultReader, readStoredResults, unlessDamaged } from './read-results';

const studyLine = (manifest: Manifest): string => `study ${hashOf(manifest)}\n`;

async function filesLine(folder: OutputFolder, run: RunRecord): Promise<string> {
  const figures = await folder.written(FIGURE_PATHS);
  const paths = [RUN_PATH, REPORT_PATH, ANALYSIS_PATH, FIGURE_INDEX_PATH, ...figures, ...pathsOf(run)];
  const checksums: unknown[] = [];
  for (const path of paths) checksums.push([path, await folder.checksum(path)]);
  return `files ${hashOf(checksums)}\n`;
}

async function readSeal(folder: OutputFolder): Promise<string> {
  return (await folder.check(SEAL_PATH)) ? readFile(join(folder.path, SEAL_PATH), 'utf8') : '';
}

/** The seal's time is when the study's units were last known to be sound. */
function touchSeal({ path }: OutputFolder): Promise<void> {
  return utimes(join(path, SEAL_PATH), new Date(), new Date());
}

export async function writeSeal(folder: OutputFolder, manifest: Manifest, run: RunRecord): Promise<void> {
  await folder.update(new Map([[SEAL_PATH, studyLine(manifest) + (await filesLine(folder, run))]]));
  await touchSeal(folder);
}

/**
 * The folder's results, if it was last finished for this manifest and every result file is byte for byte as it was
 * left. `hasUnits` is also given the time at which the units were sound.
 */
export async function readIfSealed(
  destination: Destination,
  manifest: Manifest,
  hasUnits: (scores: StudyResults['scores'], soundAt: number) => Promise<boolean>,
): Promise<StudyResults | undefined> {
  const study = studyLine(manifest);
  // Any other study goes on without waiting for the lock.
  if (!(await readSeal(outputFolder(destination))).startsWith(study)) return undefined;
  return withStudyFolder(destination, async (folder) => {
    const reader = await ResultReader.openIfSound(folder.path);
    if (!reader) return undefined;
    const [files, stored] = await Promise.all([
      filesLine(folder, reader.run),
      unlessDamaged(readStoredResults(folder.path)),
    ]);
    if (!stored || (await readSeal(folder)) !== study + files) return undefined;
    // A file system with a clock of its own gives the units their times, and the seal its ctime.
    const { mtimeMs, ctimeMs } = await stat(join(folder.path, SEAL_PATH));
    if (!(await hasUnits(stored.scores, Math.min(mtimeMs, ctimeMs)))) return undefined;
    await touchSeal(folder);
    return withAnalysis(stored);
  });
}
