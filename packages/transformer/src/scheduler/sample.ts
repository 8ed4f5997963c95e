// Top-k and top-p sampling. It runs for every token, so the vocabulary is walked in plain loops and never sorted whole.

import type { Sampling } from '@locos/core';
import { hashBits } from '@locos/core/internal';

/** A value that at least `count` of them reach: the least of the maxima of that many parts. */
function reachedBy(values: Float32Array | Float64Array, count: number): number {
  const maxima = new Float64Array(Math.min(count, values.length)).fill(-Infinity);
  for (let token = 0; token < values.length; token++) {
    const part = token % maxima.length;
    if (values[token] > maxima[part]) maxima[part] = values[token];
  }
  return maxima.reduce((least, value) => Math.min(least, value));
}

/** Those of `values` that reach `floor`, the largest first. */
function largestFirst(values: Float64Array, floor: number): Float64Array {
  const kept: number[] = [];
  for (let token = 0; token < values.length; token++) if (values[token] >= floor) kept.push(values[token]);
  return Float64Array.from(kept).sort().reverse();
}

function totalOf(weights: Float64Array): number {
  let total = 0;
  for (let token = 0; token < weights.length; token++) total += weights[token];
  return total;
}

/** The smallest weight that top-k, and then top-p, leave in the draw. */
function cutoffOf(weights: Float64Array, { topK, topP = 1 }: Sampling): number {
  if (!topK && topP >= 1) return 0;
  const drawable = topK ? largestFirst(weights, reachedBy(weights, topK)).subarray(0, topK) : weights;
  const total = totalOf(drawable);
  // All the weights below this floor together are less than top-p leaves out.
  const best = topK ? drawable : largestFirst(weights, ((1 - topP) * total) / weights.length);
  let wanted = topP * total;
  for (const weight of best) {
    wanted -= weight;
    if (wanted <= 0) return weight;
  }
  return best[best.length - 1];
}

/** Draws a token. The same `key` draws the same one, whatever else is being run. */
export function sample(logits: Float32Array, sampling: Sampling, key: unknown): number {
  const top = reachedBy(logits, 1);
  const weights = new Float64Array(logits.length);
  for (let token = 0; token < logits.length; token++)
    weights[token] = Math.exp((logits[token] - top) / sampling.temperature);
  const cutoff = cutoffOf(weights, sampling);
  let total = 0;
  // Each weight becomes the sum up to it.
  for (let token = 0; token < weights.length; token++) {
    if (weights[token] >= cutoff) total += weights[token];
    weights[token] = total;
  }
  const drawn = (total * hashBits(48, key)) / 2 ** 48;
  return weights.findIndex((reached) => reached > drawn);
}
