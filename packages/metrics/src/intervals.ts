import { type Estimate, groupBy, range, sum } from '@locos/core';
import { metricOf } from '@locos/core/internal';
import tQuantile from '@stdlib/stats-base-dists-t-quantile';

/** With fewer independent clusters an interval is too rough to rest a claim on. */
export const ENOUGH_CLUSTERS = 8;

const TAIL = 0.025;

/** The indices of each cluster's members. */
export function membersOf(clusters: readonly string[]): number[][] {
  return groupBy(range(0, clusters.length), (index) => clusters[index]);
}

/** With Bell and McCaffrey's degrees of freedom, which for clusters of one size are one less than their number. */
function criticalValue(sizes: readonly number[], tail = TAIL): number {
  const total = sum(sizes);
  let [spread, earlier] = [0, 0];
  for (const size of sizes) {
    const leverage = size ** 2 / (total - size);
    spread += size ** 2 + 2 * leverage * earlier;
    earlier += leverage;
  }
  return tQuantile(1 - tail, total ** 2 / spread);
}

/**
 * The mean of each column of `rows`, with a 95% t interval in which each cluster counts once. With clusters of one
 * size that is the t interval on the cluster means. Otherwise it is the bias-reduced cluster-robust interval (CR2),
 * since a large cluster pulls the mean towards itself and so hides its own error. `tail` is the risk on each side.
 */
export function clusteredMeans(
  rows: readonly ArrayLike<number>[],
  clusters: readonly string[],
  tail = TAIL,
): Estimate[] {
  const width = rows[0].length;
  const means = new Float64Array(width);
  for (const row of rows) for (let column = 0; column < width; column++) means[column] += row[column];
  for (let column = 0; column < width; column++) means[column] /= rows.length;

  const groups = membersOf(clusters);
  if (groups.length < 2) return Array.from(means, (mean) => around(mean, null));
  const [residuals, squares] = [new Float64Array(width), new Float64Array(width)];
  for (const members of groups) {
    residuals.fill(0);
    for (const index of members) {
      const row = rows[index];
      for (let column = 0; column < width; column++) residuals[column] += row[column] - means[column];
    }
    const inflation = rows.length / (rows.length - members.length);
    for (let column = 0; column < width; column++) squares[column] += inflation * residuals[column] ** 2;
  }
  const quantile = criticalValue(
    groups.map(({ length }) => length),
    tail,
  );
  return Array.from(means, (mean, column) => around(mean, (quantile * Math.sqrt(squares[column])) / rows.length));
}

export function clusteredMean(values: readonly number[], clusters: readonly string[]): Estimate {
  return clusteredMeans(
    values.map((value) => [value]),
    clusters,
  )[0];
}

/**
 * For values from 0 to 1. The t interval is taken on the log-odds, since near either end a symmetric one covers too
 * little. At an end, where there is no spread to go by, the interval is the exact binomial one over clusters.
 */
export function clusteredShare(values: readonly number[], clusters: readonly string[]): Estimate {
  const estimate = clusteredMean(values, clusters);
  const { mean, high } = estimate;
  if (high === null) return estimate;
  const unanimous = TAIL ** (1 / new Set(clusters).size);
  if (mean <= 0) return { mean, low: mean, high: 1 - unanimous };
  if (mean >= 1) return { mean, low: unanimous, high: mean };
  const factor = Math.exp((high - mean) / (mean * (1 - mean)));
  return { mean, low: mean / (mean + (1 - mean) * factor), high: mean / (mean + (1 - mean) / factor) };
}

/**
 * The ratio of two means over the same trials, by the delta method. A cluster weighs as much as its part of `below`,
 * whose values must not be negative, nor all zero.
 */
export function clusteredRatio(
  above: readonly number[],
  below: readonly number[],
  clusters: readonly string[],
): Estimate {
  const groups = membersOf(clusters);
  const [tops, weights] = [above, below].map((values) => groups.map((members) => sum(members.map((at) => values[at]))));
  const total = sum(weights);
  const ratio = sum(tops) / total;
  if (weights.some((weight) => weight >= total)) return around(ratio, null);
  const squares = weights.map((weight, at) => (tops[at] - ratio * weight) ** 2 / (1 - weight / total));
  return around(ratio, (criticalValue(weights) * Math.sqrt(sum(squares))) / total);
}

/** For symmetric estimates from unrelated trials. */
export function independentDifference(a: Estimate, b: Estimate): Estimate {
  return around(
    a.mean - b.mean,
    a.high === null || b.high === null ? null : Math.hypot(a.high - a.mean, b.high - b.mean),
  );
}

function around(mean: number, margin: number | null): Estimate {
  return margin === null ? { mean, low: null, high: null } : { mean, low: mean - margin, high: mean + margin };
}

/** The scores of several random sets of heads. Scores move in `step`s, so draws that tie may still differ by that much. */
export interface Draws {
  scores: readonly number[];
  step: number;
}

/** How far a new draw lies from the mean of at least two, as a standard deviation. */
export function spreadOfNewDraw({ scores, step }: Draws): number {
  const centre = sum(scores) / scores.length;
  const variance = sum(scores.map((score) => (score - centre) ** 2)) / (scores.length - 1);
  return Math.sqrt(Math.max(variance, step ** 2) * (1 + 1 / scores.length));
}

/** Widens the symmetric interval of a difference from the draws' mean to their 95% prediction interval, if need be. */
export function allowForDraws({ mean, high }: Estimate, draws: Draws): Estimate {
  const margin = tQuantile(1 - TAIL, draws.scores.length - 1) * spreadOfNewDraw(draws);
  return around(mean, high === null ? null : Math.max(high - mean, margin));
}

/** The mean of resampled values, and the range of their middle 95%. */
export function percentileInterval(draws: readonly number[]): Estimate {
  const sorted = Float64Array.from(draws).sort();
  const cut = Math.floor(TAIL * draws.length);
  const mean = sum(draws) / draws.length;
  return { mean, low: Math.min(mean, sorted[cut]), high: Math.max(mean, sorted[draws.length - 1 - cut]) };
}

export function clampEstimate({ mean, low, high }: Estimate, least: number, most: number): Estimate {
  return { mean, low: low === null ? null : Math.max(least, low), high: high === null ? null : Math.min(most, high) };
}

/** For a difference of two values of a metric, which can be no larger than the metric's range. */
export function clampChange(change: Estimate, metric: string): Estimate {
  const [least, most] = metricOf(metric).range;
  return clampEstimate(change, least - most, most - least);
}
