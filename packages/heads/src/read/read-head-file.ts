import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { formatHead, UserError, z } from '@locos/core';
import { readJsonFile, readTextFile } from '@locos/core/internal';
import { DUO_CONFIG, DUO_SCORES } from '../duo-attention';
import { type HeadFile, MOST_HEADS, scoresGroups, tooManyHeads } from '../head-file';
import { parseJsonHeads } from './json';
import { parseTableHeads } from './table';
import { holdsHeadSet, parseYamlHeads } from './yaml';

/** By content, since the tools that write these files agree on no ending. */
function parseHeads(text: string, path: string): HeadFile {
  if (/^\s*[[{]/.test(text)) return parseJsonHeads(text, path);
  const file = holdsHeadSet(text) ? parseYamlHeads(text, path) : parseTableHeads(text, path);
  if (file) return file;
  throw new UserError(
    `${path} is not a head file. Give JSON with keys such as "12-3", YAML with attn_head_set or selected_heads, a ` +
      `table with the columns layer, head and score, or DuoAttention's ${DUO_SCORES}.`,
  );
}

function assertSound({ scores }: HeadFile, path: string): void {
  if (scores.length === 0) throw new UserError(`${path} holds no scores. Make it again with "locos detect".`);
  if (scores.length > MOST_HEADS) throw tooManyHeads(path);
  const seen = new Set<string>();
  for (const entry of scores) {
    const name = formatHead(entry);
    const refuse = (problem: string): never => {
      throw new UserError(`${path}: head ${name} ${problem}. Correct it and run again.`);
    };
    if ((entry.layer + 1) * (entry.head + 1) > MOST_HEADS)
      refuse(`is past the limit of ${MOST_HEADS} heads in a model`);
    if (![entry.score, ...(entry.interval ?? [])].every(Number.isFinite)) refuse('has a score that is too large');
    if (seen.has(name)) refuse('appears twice');
    seen.add(name);
  }
}

/** What "locos export" recorded beside DuoAttention's grid, which has no room for it. */
async function metaBeside(path: string): Promise<HeadFile['meta']> {
  const config = join(dirname(path), DUO_CONFIG);
  if (basename(path) !== DUO_SCORES || !existsSync(config)) return {};
  return (await readJsonFile(config, z.object({ locos: z.record(z.string(), z.unknown()).default({}) }))).locos;
}

/**
 * Reads any of the formats in docs/head-files.md. `path` may be a DuoAttention folder. Some files score KV groups:
 * take the heads to ablate from `queryHeadsOf`.
 */
export async function readHeadFile(path: string): Promise<HeadFile> {
  const source = existsSync(join(path, DUO_SCORES)) ? join(path, DUO_SCORES) : path;
  const file = parseHeads(await readTextFile(source), source);
  assertSound(file, source);
  if (!scoresGroups(file)) return file;
  return {
    meta: { ...(await metaBeside(source)), ...file.meta },
    scores: file.scores,
    note: `${path} scores KV groups. As query heads, all the heads of a group have its score.`,
  };
}

const runRecord = z.object({
  shape: z.object({ kvHeads: z.number() }),
  fingerprints: z.object({ weights: z.string() }),
});

/** Adds the number of KV heads to a file of ours that lacks it, from the record of the study that it lies in. */
export async function withKvHeads(file: HeadFile, path: string): Promise<HeadFile> {
  const record = join(dirname(path), '..', 'run.json');
  if (file.meta.kv_heads !== undefined || !file.meta.weights || !existsSync(record)) return file;
  const run = runRecord.safeParse(await readJsonFile(record, z.unknown())).data;
  return run?.fingerprints.weights === file.meta.weights
    ? { ...file, meta: { ...file.meta, kv_heads: run.shape.kvHeads } }
    : file;
}
