import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  type AblationRow,
  addUp,
  experimentsOf,
  type HeadMatrix,
  parseJsonLines,
  RESULT_FORMAT,
  type RunRecord,
  rankingName,
  readJsonFile,
  readTextFile,
  type StoredResults,
  type TrialRecord,
  UserError,
  z,
} from '@locos/core';
import { readHeadFile } from '@locos/heads';
import { ABLATION_PATH, GENERATIONS_PATH, headsPath, RUN_PATH, scoresPath, termPath, trialsPath } from './layout';
import { readNpy } from './npy';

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

async function readLines<T>(path: string): Promise<T[]> {
  return parseJsonLines(await readTextFile(path), path).map(({ value }) => value as T);
}

/** A scorer stores NaN for a trial that it left out. */
const isScored = (matrix: HeadMatrix): boolean => !Number.isNaN(matrix[0]);

function meanMatrix(matrices: HeadMatrix[]): HeadMatrix {
  return Float32Array.from(addUp(matrices), (total) => total / matrices.length);
}

export async function readStoredResults(out: string): Promise<StoredResults> {
  const run = await readRunRecord(out);
  if (!run) throw new UserError(`${out} has no ${RUN_PATH}. Name the folder that a study wrote with --out.`);
  const results: StoredResults = { run, scores: {}, trialScores: {}, terms: {}, rows: [], generations: [] };
  for (const { name, detection } of experimentsOf(run)) {
    if (!detection) continue;
    const trials = (await readLines<TrialRecord>(join(out, trialsPath(name)))).filter(({ passed }) => passed);
    const matricesAt = (path: string): Promise<HeadMatrix[]> =>
      readNpy(join(out, path), trials.length, [run.shape.layers, run.shape.heads]);
    for (const [scorer, { terms = [] }] of Object.entries(detection.scorers)) {
      const ranking = rankingName(scorer, name);
      results.scores[ranking] = (await readHeadFile(join(out, headsPath(ranking)))).scores;
      const matrices = await matricesAt(scoresPath(ranking));
      results.trialScores[ranking] = {
        trials: trials.filter((_, row) => isScored(matrices[row])),
        matrices: matrices.filter(isScored),
      };
      results.terms[ranking] = {};
      for (const term of terms)
        results.terms[ranking][term] = meanMatrix((await matricesAt(termPath(ranking, term))).filter(isScored));
    }
  }
  if (experimentsOf(run).some(({ evaluation }) => evaluation)) {
    const rowsSchema = z.object({ rows: z.array(z.custom<AblationRow>()).min(1) });
    results.rows = (await readJsonFile(join(out, ABLATION_PATH), rowsSchema)).rows;
    results.generations = await readLines(join(out, GENERATIONS_PATH));
  }
  return results;
}
