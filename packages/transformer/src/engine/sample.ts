import { hashOf, type Sampling } from '@locos/core';

/** The smallest logit that top-k, and then top-p, leave in the draw. */
function cutoffOf(logits: Float32Array, weightOf: (logit: number) => number, { topK, topP = 1 }: Sampling): number {
  if (!topK && topP >= 1) return -Infinity;
  const best = logits
    .toSorted()
    .reverse()
    .subarray(0, topK || undefined);
  let wanted = topP * best.reduce((total, logit) => total + weightOf(logit), 0);
  for (const logit of best) {
    wanted -= weightOf(logit);
    if (wanted <= 0) return logit;
  }
  return best[best.length - 1];
}

/** Draws a token. The same `key` draws the same one, whatever else is being run. */
export function sample(logits: Float32Array, sampling: Sampling, key: unknown): number {
  const top = logits.reduce((best, logit) => Math.max(best, logit));
  const weightOf = (logit: number): number => Math.exp((logit - top) / sampling.temperature);
  const cutoff = cutoffOf(logits, weightOf, sampling);
  const cumulative = new Float64Array(logits.length);
  let total = 0;
  for (let token = 0; token < logits.length; token++) {
    if (logits[token] >= cutoff) total += weightOf(logits[token]);
    cumulative[token] = total;
  }
  const drawn = (total * Number.parseInt(hashOf(key).slice(0, 12), 16)) / 2 ** 48;
  return cumulative.findIndex((reached) => reached > drawn);
}
