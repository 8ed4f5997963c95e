import { existsSync } from 'node:fs';
import { mkdir, readFile, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { hashOf, type RunRecord, unique } from '@locos/core';
import writeFileAtomic from 'write-file-atomic';
import { formatJson } from './formats';
import { type Files, pathsOf, REPORT_PATH, RUN_PATH } from './layout';
import { readRunRecord } from './read-results';

export async function writeFiles(folder: string, files: Files): Promise<void> {
  for (const [path, content] of files) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFileAtomic(join(folder, path), content);
  }
}

/** Keeps what the folder already says about the same model, where the new results leave it true. */
function merge(out: string, old: RunRecord | undefined, run: RunRecord): RunRecord {
  const modelOf = ({ fingerprints: { engine, ...model } }: RunRecord): string => hashOf(model);
  const trialsOf = ({ detection }: RunRecord): string => hashOf(detection?.data, detection?.settings);
  if (!old || modelOf(old) !== modelOf(run) || (run.detection && trialsOf(old) !== trialsOf(run))) return run;
  const stillThere = (record: RunRecord): boolean => pathsOf(record).every((path) => existsSync(join(out, path)));
  const kept = stillThere({ ...old, evaluation: undefined }) ? old.detection : undefined;
  const detection = run.detection
    ? { ...run.detection, scorers: { ...kept?.scorers, ...run.detection.scorers } }
    : kept;
  return { ...run, detection, evaluation: run.evaluation ?? (stillThere(old) ? old.evaluation : undefined) };
}

/** Writes a command's results. If they replace other results, those go to a folder under `earlier`, which is returned. */
export async function publish(out: string, run: RunRecord, files: Files): Promise<string | undefined> {
  const old = await readRunRecord(out);
  const record = merge(out, old, run);
  const wanted = new Set(pathsOf(record));
  const present = unique([...(old ? pathsOf(old) : []), ...files.keys(), REPORT_PATH, RUN_PATH]).filter((path) =>
    existsSync(join(out, path)),
  );
  const before = new Map(
    await Promise.all(present.map(async (path) => [path, await readFile(join(out, path))] as const)),
  );
  const isRewritten = (path: string): boolean => !!old && (path === RUN_PATH || path === REPORT_PATH);
  const lost = [...before]
    .filter(
      ([path, content]) =>
        !isRewritten(path) && !(wanted.has(path) && content.equals(Buffer.from(files.get(path) ?? content))),
    )
    .map(([path]) => path);

  const archive =
    lost.length > 0
      ? join(out, 'earlier', hashOf([...before.values()].map((bytes) => new Uint8Array(bytes))).slice(0, 12))
      : undefined;
  if (archive) await writeFiles(archive, before);
  await writeFiles(out, new Map([...files, [RUN_PATH, formatJson(record)]]));
  for (const path of lost.filter((name) => !wanted.has(name))) await rm(join(out, path));
  return archive;
}
