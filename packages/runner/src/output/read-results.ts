import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  type AblationRow,
  RESULT_FORMAT,
  type RunRecord,
  readJsonFile,
  type StudyResults,
  UserError,
  z,
} from '@locos/core';
import { readHeadFile } from '@locos/heads';
import { ABLATION_PATH, headsPath, RUN_PATH } from './layout';

export async function readRunRecord(out: string): Promise<RunRecord | undefined> {
  const path = join(out, RUN_PATH);
  if (!existsSync(path)) return undefined;
  const record = await readJsonFile(path, z.looseObject({}));
  if (typeof record.format !== 'number' || !record.fingerprints) {
    throw new UserError(`${path} was not written by locos. Use another folder.`);
  }
  if (record.format > RESULT_FORMAT) {
    throw new UserError(
      `${out} holds results in format ${record.format}, from a newer locos. Update locos, or use another folder.`,
    );
  }
  return record as unknown as RunRecord;
}

export async function readResults(out: string): Promise<StudyResults> {
  const run = await readRunRecord(out);
  if (!run) throw new UserError(`${out} has no ${RUN_PATH}. Name the folder that a study wrote with --out.`);
  const scorers = Object.keys(run.detection?.scorers ?? {});
  const scores = await Promise.all(
    scorers.map(async (name) => [name, (await readHeadFile(join(out, headsPath(name)))).scores]),
  );
  const rowsSchema = z.object({ rows: z.array(z.custom<AblationRow>()).min(1) });
  const rows = run.evaluation ? (await readJsonFile(join(out, ABLATION_PATH), rowsSchema)).rows : [];
  return { run, scores: Object.fromEntries(scores), rows };
}
