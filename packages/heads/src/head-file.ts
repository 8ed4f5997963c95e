import {
  formatHead,
  type HeadScore,
  mean,
  parseHead,
  parseJson,
  readTextFile,
  UserError,
  validate,
  z,
} from '@locos/core';

export interface HeadFile {
  meta: Record<string, unknown>;
  scores: HeadScore[];
}

const key = z.string().regex(/^\d+-\d+$/);
const table = z.record(
  key,
  z.union([z.array(z.number()), z.number().transform((score) => [score])], 'expected a list of scores'),
  {
    error: ({ code }) => (code === 'invalid_key' ? 'expected a head such as "12-3"' : undefined),
  },
);
const envelope = z.object({
  meta: z.record(z.string(), z.unknown()).default({}),
  scores: table,
  confidence_intervals: z.record(key, z.tuple([z.number(), z.number()])).nullish(),
});
const pairs = z.array(z.tuple([key, z.number()], 'expected a pair such as ["12-3", 0.5]'));

function toEnvelope(json: unknown, path: string): z.infer<typeof envelope> {
  if (typeof json === 'object' && json !== null && 'scores' in json) return validate(envelope, json, path);
  return {
    meta: {},
    scores: validate(table, Array.isArray(json) ? Object.fromEntries(validate(pairs, json, path)) : json, path),
  };
}

/** Reads our own files, the paper authors' envelopes, Wu et al.'s flat files and lists of [head, score] pairs. */
export async function readHeadFile(path: string): Promise<HeadFile> {
  const { meta, scores, confidence_intervals } = toEnvelope(parseJson(await readTextFile(path), path), path);
  const scored = Object.entries(scores)
    .filter(([, trials]) => trials.length > 0)
    .map(([head, trials]) => ({ ...parseHead(head), score: mean(trials), interval: confidence_intervals?.[head] }));
  if (scored.length === 0) throw new UserError(`${path} holds no scores. Make it again with "locos detect".`);
  return { meta, scores: scored };
}

/** The envelope that the paper authors' loader reads. Each list holds the head's mean alone. */
export function formatHeadFile({ meta, scores }: HeadFile): string {
  const byHead = (pick: (score: HeadScore) => unknown): object =>
    Object.fromEntries(scores.map((score) => [formatHead(score), pick(score)]));
  const file = {
    meta,
    scores: byHead(({ score }) => [score]),
    confidence_intervals: byHead(({ interval }) => interval),
  };
  return `${JSON.stringify(file)}\n`;
}
