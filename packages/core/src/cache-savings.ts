// What the rows of a sweep with the engine `streaming` mean for the KV cache.

import type { StudyResults } from './analysis';
import { kvGroupOf } from './head-scores';
import { formatHead, parseHead } from './heads';
import type { AblationRow, Estimate } from './results';
import { groupBy, sum, unique } from './support/collections';

/** A key and a value, in bf16 or fp16. */
const BYTES_A_CHANNEL = 4;

export interface CacheSaving {
  /** A ranking's name, or that of a control. */
  ranking: string;
  row: AblationRow;
  /** The share of all KV groups that stream, which is kvpress's `head_compression_ratio`. */
  ratio: number;
  /** The share of the cache that is saved on the longest prompt that was tested. */
  saved: number;
  /** The same at the model's full context, with the bytes of a 16-bit cache that it is there. */
  atFullContext: { tokens: number; saved: number; bytes: number };
  /** The main metric with the full cache, and how much more it is here. */
  full: number;
  change: Estimate;
}

/** For the main experiment, if it kept some heads and let all the others stream. */
export function cacheSavings({ run: { shape, evaluation }, rows }: StudyResults): CacheSaving[] {
  const streamed = rows.filter(({ experiment, mode, kept }) => !experiment && mode === 'streaming' && kept);
  if (!evaluation || streamed.length === 0) return [];
  const { settings, metric = 'accuracy', longest = 0 } = evaluation;
  const { sink, recent } = (settings.ablation as { engine: { options: Record<string, number> } }).engine.options;
  return streamed.map((row) => {
    // A group's cache is needed while any of its heads reads it.
    const kept = unique(row.kept?.map((head) => formatHead(kvGroupOf(parseHead(head), shape))) ?? []);
    const unwindowed = shape.windows.filter((window) => window === null).length * shape.kvHeads;
    const streaming = unwindowed - kept.filter((group) => shape.windows[parseHead(group).layer] === null).length;
    const at = (tokens: number): CacheSaving['atFullContext'] => {
      const dropped = streaming * Math.max(0, tokens - sink - recent);
      const whole = shape.kvHeads * sum(shape.windows.map((window) => Math.min(tokens, window ?? tokens)));
      return { tokens, saved: dropped / (whole || 1), bytes: dropped * shape.headDim * BYTES_A_CHANNEL };
    };
    return {
      ranking: row.heads,
      row,
      ratio: 1 - kept.length / (shape.layers * shape.kvHeads),
      saved: at(longest).saved,
      atFullContext: at(shape.context),
      full: rows[0].metrics[metric].mean,
      change: row.change[metric],
    };
  });
}

/**
 * The largest saving of any ranking that loses at most `tolerance` points, there and at every smaller saving. A model that
 * scores no more than that with its full cache has nothing to lose, and so shows nothing.
 */
export function largestSaving(savings: CacheSaving[], tolerance: number): CacheSaving | undefined {
  const allowed = tolerance / 100 + 1e-9;
  const ranked = savings.filter(({ row, saved }) => row.kind === 'ranking' && saved > 0);
  const holds = ({ change, full }: CacheSaving): boolean => -change.mean <= allowed && full > allowed;
  const passing = groupBy(ranked, ({ ranking }) => ranking).flatMap((curve) =>
    curve.filter(({ saved }) => curve.every((other) => other.saved > saved || holds(other))),
  );
  return passing.sort((a, b) => b.saved - a.saved || b.change.mean - a.change.mean)[0];
}
