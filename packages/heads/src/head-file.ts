import { formatHead, type Grouping, type HeadGrid, type HeadScore, type UserError, z } from '@locos/core';
import { largest, overLimit } from '@locos/core/internal';

export interface HeadFile {
  /**
   * What the file says of itself. These keys have a meaning here: `model` and `weights`; the model's `layers`, `heads`
   * and `kv_heads`; `unit: "kv-group"` where each `head` of `scores` is a KV group; and `listed: true` where the file
   * names some heads and has no scores, so that `scores` keep at most their order.
   */
  meta: Record<string, unknown>;
  scores: HeadScore[];
  /** What a user should know before taking its top k. */
  note?: string;
}

/** Well above any model's number of heads. */
export const MOST_HEADS = 100_000;

export function tooManyHeads(path: string): UserError {
  return overLimit(`${path} is`, `${MOST_HEADS} heads`, 'Check the file.');
}

export const KV_GROUP = 'kv-group';

/** What is known of the model that a file is about. */
export type KnownShape = Partial<HeadGrid & Grouping>;

export function scoresGroups({ meta }: HeadFile): boolean {
  return meta.unit === KV_GROUP;
}

const size = z.int().min(1).max(MOST_HEADS).optional().catch(undefined);

/** As the file states it or, where its scores fill a grid, as that shows it. */
export function shapeOf(file: HeadFile): KnownShape {
  const { meta, scores } = file;
  const layers = largest(scores.map(({ layer }) => layer)) + 1;
  const columns = largest(scores.map(({ head }) => head)) + 1;
  const whole = !meta.listed && layers > 1 && scores.length === layers * columns;
  const shown: KnownShape = whole ? { layers, [scoresGroups(file) ? 'kvHeads' : 'heads']: columns } : {};
  return {
    layers: size.parse(meta.layers) ?? shown.layers,
    heads: size.parse(meta.heads) ?? shown.heads,
    kvHeads: size.parse(meta.kv_heads) ?? shown.kvHeads,
  };
}

export function byHead(scores: readonly HeadScore[], pick: (score: HeadScore) => unknown): object {
  return Object.fromEntries(scores.map((score) => [formatHead(score), pick(score)]));
}

/** The envelope that the paper authors' loader reads. Each list holds the head's mean alone. */
export function formatHeadFile({ meta, scores }: HeadFile): string {
  const file = {
    meta,
    scores: byHead(scores, ({ score }) => [score]),
    confidence_intervals: byHead(scores, ({ interval }) => interval),
  };
  return `${JSON.stringify(file)}\n`;
}
