import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { hashOf, mapValues, type RunRecord, unique, writeWhole } from '@locos/core';
import lockfile from 'proper-lockfile';
import { formatJson } from './formats';
import { type Files, pathsOf, REPORT_PATH, RUN_PATH } from './layout';
import { readRunRecord } from './read-results';

export async function writeFiles(folder: string, files: Files): Promise<void> {
  for (const [path, content] of files) await writeWhole(join(folder, path), content);
}

/** Units can be written by many processes at once, but the result files belong together. */
export async function withFolderLock<T>(out: string, task: () => Promise<T>): Promise<T> {
  // A dead process's lock goes stale. Every file is written whole, so a lost lock is no reason to stop.
  const release = await lockfile.lock(out, {
    lockfilePath: join(out, '.lock'),
    stale: 20_000,
    retries: { retries: 2400, factor: 1, minTimeout: 250 },
    onCompromised: () => {},
  });
  try {
    return await task();
  } finally {
    await release().catch(() => {});
  }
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

/** Writes a command's results. If they replace other results, those go to a folder under `earlier`, which is returned. */
export async function publish(out: string, run: RunRecord, files: Files): Promise<string | undefined> {
  const old = await readRunRecord(out);
  const record = merge(out, old, run);
  const wanted = new Set(pathsOf(record));
  const present = unique([...(old ? pathsOf(old) : []), ...files.keys(), REPORT_PATH, RUN_PATH]).filter((path) =>
    existsSync(join(out, path)),
  );
  const digest = createHash('sha256');
  const lost: string[] = [];
  for (const path of present) {
    const content = await readFile(join(out, path));
    digest.update(content);
    const isRewritten = old && (path === RUN_PATH || path === REPORT_PATH);
    if (!isRewritten && !(wanted.has(path) && content.equals(Buffer.from(files.get(path) ?? content)))) lost.push(path);
  }

  const archive = lost.length > 0 ? join(out, 'earlier', digest.digest('hex').slice(0, 12)) : undefined;
  if (archive) {
    for (const path of present) await writeWhole(join(archive, path), await readFile(join(out, path)));
    // Were the process killed from here on, the record must name only files that are still what it describes.
    const untouched = { ...record, detection: record.detection === old?.detection ? record.detection : undefined };
    if (untouched.detection)
      await writeWhole(
        join(out, RUN_PATH),
        formatJson({ ...untouched, evaluation: undefined, experiments: undefined }),
      );
    else await rm(join(out, RUN_PATH), { force: true });
    for (const path of unique([...lost, REPORT_PATH]).filter((name) => name !== RUN_PATH))
      await rm(join(out, path), { force: true });
  }
  await writeFiles(out, new Map([...files, [RUN_PATH, formatJson(record)]]));
  return archive;
}
