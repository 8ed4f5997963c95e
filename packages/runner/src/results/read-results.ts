import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  type AblationRow,
  addUp,
  badSetting,
  type DetectionRecord,
  type Generation,
  type HeadMatrix,
  type RowKind,
  type RunRecord,
  type StoredResults,
  type TrialRecord,
  type TrialScores,
  UserError,
  userError,
  type z,
} from '@locos/core';
import {
  experimentsOf,
  parseJson,
  parseJsonLines,
  RESULT_FORMAT,
  rankingName,
  readTextFile,
  rowKey,
} from '@locos/core/internal';
import { type HeadFile, readHeadFile } from '@locos/heads';
import {
  ABLATION_PATH,
  GENERATIONS_PATH,
  headsPath,
  RUN_PATH,
  scoresPath,
  termPath,
  trialsPath,
} from '../manifest/layout';
import { readNpy } from './npy';
import { pendingFiles } from './pending';
import { ablationSchema, generationSchema, runSchema, trialSchema } from './record-schemas';

function damaged(where: string, problem: string): UserError {
  const advice = "Run the study's command again, which rewrites it from the stored work.";
  return userError('damaged-results', `${where} is damaged: ${problem}. ${advice}`);
}

/** Undefined in place of a part that cannot be read, which a command then archives and leaves out. */
export function unlessDamaged<T>(reading: Promise<T>): Promise<T | undefined> {
  return reading.catch((error) => (UserError.isInstance(error) ? undefined : Promise.reject(error)));
}

/** Returns the value itself, with the fields that the schema does not know. */
function checked<T>(schema: z.ZodType, value: unknown, where: string): T {
  const [issue] = schema.safeParse(value).error?.issues ?? [];
  if (issue) throw damaged(where, `${issue.path.join('.') || 'its content'} is missing or wrong`);
  return value as T;
}

async function readJson(path: string): Promise<unknown> {
  const text = await readTextFile(path).catch(() => Promise.reject(damaged(path, 'it cannot be read')));
  try {
    return parseJson(text, path);
  } catch {
    throw damaged(path, 'it is not valid JSON');
  }
}

async function readLines<T>(path: string, schema: z.ZodType): Promise<T[]> {
  return parseJsonLines(await readTextFile(path), path).map(({ value, where }) => checked<T>(schema, value, where));
}

async function readRunRecord(path: string): Promise<RunRecord> {
  const record = Object(await readJson(path));
  if (typeof record.format !== 'number' || !record.fingerprints) {
    throw badSetting('out', `${path} was not written by locos. Use another folder.`);
  }
  if (record.format > RESULT_FORMAT) {
    throw userError(
      'unsupported',
      `${path} holds results in format ${record.format}, from a newer locos. Update locos, or use another folder.`,
      'out',
    );
  }
  return checked(runSchema, record, path);
}

/** The first files of format 1 give no `kind`. */
function kindOf({ heads, k, seed, controlOf, top }: AblationRow): RowKind {
  if (k === 0) return heads === 'none' ? 'unablated' : 'no-needle';
  if (seed !== undefined || controlOf !== undefined) return 'control';
  if (top !== undefined) return 'consensus';
  return (/^(listed|minimal)(-\d+)?$/.exec(heads)?.[1] as RowKind | undefined) ?? 'ranking';
}

/** A scorer stores NaN for a trial that it left out. */
const isScored = (matrix: HeadMatrix): boolean => !Number.isNaN(matrix[0]);

function meanMatrix(matrices: HeadMatrix[]): HeadMatrix {
  return Float32Array.from(addUp(matrices), (total) => total / matrices.length);
}

export interface StoredRanking extends HeadFile {
  trialScores: TrialScores;
  terms: Record<string, HeadMatrix>;
}

/** Reads the parts of an output folder, and names whatever is damaged. */
export class ResultReader {
  private constructor(
    readonly run: RunRecord,
    private readonly locate: (path: string) => string,
  ) {}

  /** Undefined for a folder with no results. */
  static async open(out: string): Promise<ResultReader | undefined> {
    const pending = await pendingFiles(out);
    const locate = (path: string): string => pending.get(path) ?? join(out, path);
    return existsSync(locate(RUN_PATH)) ? new ResultReader(await readRunRecord(locate(RUN_PATH)), locate) : undefined;
  }

  /** For a command that can write the results anew. Other programs' files, and newer formats, are still refused. */
  static openIfSound(out: string): Promise<ResultReader | undefined> {
    return ResultReader.open(out).catch((error) =>
      error?.code === 'damaged-results' ? undefined : Promise.reject(error),
    );
  }

  async trials({ trials: counts }: DetectionRecord, experiment?: string): Promise<TrialRecord[]> {
    const path = this.locate(trialsPath(experiment));
    const trials = await readLines<TrialRecord>(path, trialSchema);
    if (trials.length === counts.run) return trials;
    throw damaged(path, `it has ${trials.length} of ${counts.run} trials`);
  }

  async ranking(name: string, trials: TrialRecord[], termNames: readonly string[] = []): Promise<StoredRanking> {
    const { layers, heads } = this.run.shape;
    const passed = trials.filter((trial) => trial.passed);
    const matricesAt = (path: string): Promise<HeadMatrix[]> =>
      readNpy(this.locate(path), passed.length, [layers, heads]);
    const path = this.locate(headsPath(name));
    const { scores, meta } = await readHeadFile(path);
    if (scores.length !== layers * heads || scores.some(({ layer, head }) => layer >= layers || head >= heads))
      throw damaged(path, `it does not score the model's ${layers * heads} heads`);
    const matrices = await matricesAt(scoresPath(name));
    const terms: StoredRanking['terms'] = {};
    for (const term of termNames) terms[term] = meanMatrix((await matricesAt(termPath(name, term))).filter(isScored));
    const trialScores = {
      trials: passed.filter((_, row) => isScored(matrices[row])),
      matrices: matrices.filter(isScored),
    };
    return { scores, meta, trialScores, terms };
  }

  async evaluations(): Promise<Pick<StoredResults, 'rows' | 'generations'>> {
    const evaluated = experimentsOf(this.run).filter(({ evaluation }) => evaluation);
    if (evaluated.length === 0) return { rows: [], generations: [] };
    const [rowsPath, linesPath] = [ABLATION_PATH, GENERATIONS_PATH].map(this.locate);
    const { rows } = checked<{ rows: AblationRow[] }>(ablationSchema, await readJson(rowsPath), rowsPath);
    for (const row of rows) row.kind ??= kindOf(row);
    for (const { name, evaluation: { metric = 'accuracy' } = {} } of evaluated) {
      const own = rows.filter(({ experiment }) => experiment === name);
      if (own[0]?.kind !== 'unablated') throw damaged(rowsPath, 'an unablated row is missing');
      const metrics = [metric, ...Object.keys(own[0].metrics)];
      if (own.some((row) => metrics.some((wanted) => !row.metrics[wanted] || !row.change[wanted])))
        throw damaged(rowsPath, 'a row lacks a metric');
    }

    const generations = await readLines<Generation>(linesPath, generationSchema);
    // The first files of format 1 give `controlOf` in rows only.
    const byKey = new Map([
      ...rows.map((row) => [rowKey({ ...row, controlOf: undefined }), row] as const),
      ...rows.map((row) => [rowKey(row), row] as const),
    ]);
    const counts = new Map<AblationRow, number>();
    for (const generation of generations) {
      const row = byKey.get(rowKey(generation));
      if (!row && evaluated.some(({ name }) => name === generation.experiment))
        throw damaged(rowsPath, `it has no row for ${generation.heads} at k = ${generation.k}`);
      if (row?.controlOf !== undefined) generation.controlOf = row.controlOf;
      if (row) counts.set(row, (counts.get(row) ?? 0) + 1);
    }
    const short = rows.find((row) => counts.get(row) !== row.n);
    if (!short) return { rows, generations };
    const problem = `it has ${counts.get(short) ?? 0} of the ${short.n} outputs of ${short.heads} at k = ${short.k}`;
    throw damaged(linesPath, problem);
  }
}

export async function readStoredResults(out: string): Promise<StoredResults> {
  const reader = await ResultReader.open(out);
  if (!reader)
    throw userError('no-result', `${out} has no ${RUN_PATH}. Name the folder that a study wrote with \`out\`.`, 'out');
  const { run } = reader;
  const results: StoredResults = { run, scores: {}, trialScores: {}, terms: {}, rows: [], generations: [] };
  for (const { name, detection } of experimentsOf(run)) {
    if (!detection) continue;
    const trials = await reader.trials(detection, name);
    for (const [scorer, { terms }] of Object.entries(detection.scorers)) {
      const ranking = rankingName(scorer, name);
      const stored = await reader.ranking(ranking, trials, terms);
      results.scores[ranking] = stored.scores;
      results.trialScores[ranking] = stored.trialScores;
      results.terms[ranking] = stored.terms;
    }
  }
  return { ...results, ...(await reader.evaluations()) };
}
