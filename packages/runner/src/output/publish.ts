import { createHash } from 'node:crypto';
import { type Dirent, existsSync } from 'node:fs';
import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import {
  type DetectionRecord,
  hashOf,
  isDraft,
  mapValues,
  type RunRecord,
  readJsonFile,
  UserError,
  unique,
  writeWhole,
  z,
} from '@locos/core';
import { withLock } from '@locos/hub';
import { formatJson } from './formats';
import { bytesIn, type Files, pathsOf, REPORT_PATH, RUN_PATH } from './layout';
import { readRunRecord } from './read-results';

const RESULT_FOLDERS = ['heads', 'scores', 'figures', 'earlier'];
const WORK_FOLDERS = ['units', 'shards', 'lenses', 'slurm'];

/** Says what is to go once it is archived, so that the next command can finish what a killed one began. */
const CLEARING_PATH = '.clearing.json';
const clearingSchema = z.object({
  remove: z.array(
    z.string().regex(/^((heads|scores|scores\/terms)\/)?[^/\\:]+\.(jsonl?|npy|html)$/, 'expected a result file'),
  ),
  /** The text of the record that stands meanwhile. */
  record: z.string().optional(),
});

/** These folders of `out` with all that is in them. Links are listed and not followed. */
async function entriesOf(out: string, folders: string[]): Promise<Dirent[]> {
  const top = existsSync(out) ? await readdir(out, { withFileTypes: true }) : [];
  const named = top.filter(({ name }) => folders.includes(name));
  const inside = named.map((entry) =>
    entry.isDirectory() ? readdir(join(out, entry.name), { withFileTypes: true, recursive: true }) : [],
  );
  return [named, ...(await Promise.all(inside))].flat();
}

/** A folder of results may come from anyone, and a link in it could lead a write anywhere. */
async function assertNoLinks(out: string): Promise<void> {
  const link = (await entriesOf(out, RESULT_FOLDERS)).find((entry) => entry.isSymbolicLink());
  if (link)
    throw new UserError(
      `${join(link.parentPath, link.name)} is a link, and locos writes through none. Replace it with a copy.`,
    );
}

export async function writeFiles(folder: string, files: Files): Promise<void> {
  await assertNoLinks(folder);
  for (const [path, content] of files) await writeWhole(join(folder, path), await bytesIn(content));
}

/** Removes what killed processes left half written. A live one that loses its draft writes it again. */
async function removeDrafts(out: string): Promise<void> {
  const entries = [
    await readdir(out, { withFileTypes: true }),
    await entriesOf(out, [...RESULT_FOLDERS, ...WORK_FOLDERS]),
  ];
  for (const { parentPath, name } of entries.flat())
    if (isDraft(name)) await rm(join(parentPath, name), { force: true });
}

/** Units can be written by many processes at once, but the result files belong together. */
export function withFolderLock<T>(out: string, task: () => Promise<T>): Promise<T> {
  return withLock(join(out, '.results'), task);
}

/** Keeps what the folder already says about the same model, where the new results leave it true. */
function merge(out: string, old: RunRecord | undefined, run: RunRecord): RunRecord {
  const modelOf = ({ fingerprints: { engine, ...model } }: RunRecord): string => hashOf(model);
  const trialsOf = ({ detection }: RunRecord): string => hashOf(detection?.data, detection?.settings);
  if (!old || run.experiments || modelOf(old) !== modelOf(run) || (run.detection && trialsOf(old) !== trialsOf(run)))
    return run;
  const stillThere = (record: RunRecord): boolean => pathsOf(record).every((path) => existsSync(join(out, path)));
  const detections = {
    ...old,
    evaluation: undefined,
    experiments: old.experiments && mapValues(old.experiments, ({ detection }) => ({ detection })),
  };
  if (!stillThere(detections)) return run;
  const rescored = Object.entries(run.detection?.scorers ?? {}).some(
    ([name, scorer]) => hashOf(old.detection?.scorers[name] ?? scorer) !== hashOf(scorer),
  );
  const kept = run.evaluation || rescored || !stillThere(old) ? detections : old;
  return {
    ...run,
    detection: run.detection
      ? { ...run.detection, scorers: { ...kept.detection?.scorers, ...run.detection.scorers } }
      : kept.detection,
    evaluation: run.evaluation ?? kept.evaluation,
    experiments: kept.experiments,
  };
}

/** What a record can still say once the `lost` files are gone. */
function remainderOf(old: RunRecord, lost: string[]): RunRecord | undefined {
  const isIntact = (record: RunRecord): boolean => !pathsOf(record).some((path) => lost.includes(path));
  if (isIntact(old)) return old;
  const bare = { ...old, detection: undefined, evaluation: undefined, experiments: undefined };
  const withScorers = (scorers: [string, unknown][]): RunRecord => ({
    ...bare,
    detection: { ...old.detection, scorers: Object.fromEntries(scorers) } as DetectionRecord,
  });
  const scorers = Object.entries(old.detection?.scorers ?? {}).filter((scorer) => isIntact(withScorers([scorer])));
  const experiments = old.experiments && mapValues(old.experiments, ({ detection }) => ({ detection }));
  const left = {
    ...(scorers.length > 0 ? withScorers(scorers) : bare),
    experiments: isIntact({ ...bare, experiments }) ? experiments : undefined,
  };
  return pathsOf(left).length > 0 ? left : undefined;
}

/** The record goes first, since it must never name a file that is not what it describes. */
async function finishClearing(out: string): Promise<void> {
  if (!existsSync(join(out, CLEARING_PATH))) return;
  const { remove, record } = await readJsonFile(join(out, CLEARING_PATH), clearingSchema);
  if (record) await writeWhole(join(out, RUN_PATH), record);
  for (const path of [...(record ? [] : [RUN_PATH]), ...remove, CLEARING_PATH])
    await rm(join(out, path), { force: true });
}

async function archiveFor(out: string, paths: string[]): Promise<string> {
  const digest = createHash('sha256');
  for (const path of paths) digest.update(await readFile(join(out, path)));
  return join(out, 'earlier', digest.digest('hex').slice(0, 12));
}

/** Writes a command's results. If they replace other results, those go to a folder under `earlier`, which is returned. */
export async function publish(out: string, run: RunRecord, files: Files): Promise<string | undefined> {
  await assertNoLinks(out);
  await removeDrafts(out);
  await finishClearing(out);
  const old = await readRunRecord(out);
  const record = merge(out, old, run);
  const wanted = new Set(pathsOf(record));
  const present = unique([...(old ? pathsOf(old) : []), ...files.keys(), REPORT_PATH, RUN_PATH]).filter((path) =>
    existsSync(join(out, path)),
  );
  const lost: string[] = [];
  const unwritten = new Map(files);
  for (const path of present) {
    const isRewritten = old && (path === RUN_PATH || path === REPORT_PATH);
    if (isRewritten) continue;
    const next = files.get(path);
    const stays =
      wanted.has(path) && (next === undefined || (await readFile(join(out, path))).equals(await bytesIn(next)));
    if (stays) unwritten.delete(path);
    else lost.push(path);
  }

  const archive = lost.length > 0 ? await archiveFor(out, present) : undefined;
  if (archive) {
    for (const path of present) await writeWhole(join(archive, path), await readFile(join(out, path)));
    const left = old && remainderOf(old, lost);
    const remove = unique([...lost, REPORT_PATH]);
    await writeWhole(join(out, CLEARING_PATH), JSON.stringify({ remove, record: left && formatJson(left) }));
    await finishClearing(out);
  }
  await writeFiles(out, unwritten.set(RUN_PATH, formatJson(record)));
  return archive;
}
