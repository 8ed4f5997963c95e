import { type Estimate, getOrCreate } from '@locos/core';
import tQuantile from '@stdlib/stats-base-dists-t-quantile';

/** With fewer independent clusters an interval is too rough to rest a claim on. */
export const ENOUGH_CLUSTERS = 8;

/**
 * The mean of each column of `rows`, with a 95% t interval in which each cluster counts once. With clusters of one
 * size that is the t interval on the cluster means; otherwise each mean weighs as much as its cluster.
 */
export function clusteredMeans(rows: readonly ArrayLike<number>[], clusters: readonly string[]): Estimate[] {
  const width = rows[0].length;
  const totals = new Map<string, { size: number; sums: Float64Array }>();
  const means = new Float64Array(width);
  rows.forEach((row, index) => {
    const total = getOrCreate(totals, clusters[index], () => ({ size: 0, sums: new Float64Array(width) }));
    total.size++;
    for (let column = 0; column < width; column++) {
      total.sums[column] += row[column];
      means[column] += row[column];
    }
  });
  for (let column = 0; column < width; column++) means[column] /= rows.length;

  const count = totals.size;
  if (count < 2) return Array.from(means, (mean) => ({ mean, low: null, high: null }));
  const squares = new Float64Array(width);
  for (const { size, sums } of totals.values()) {
    for (let column = 0; column < width; column++) squares[column] += (sums[column] - size * means[column]) ** 2;
  }
  const quantile = tQuantile(0.975, count - 1);
  return Array.from(means, (mean, column) => {
    const margin = (quantile * Math.sqrt((squares[column] * count) / (count - 1))) / rows.length;
    return { mean, low: mean - margin, high: mean + margin };
  });
}

export function clampEstimate({ mean, low, high }: Estimate, least: number, most: number): Estimate {
  return { mean, low: low === null ? null : Math.max(least, low), high: high === null ? null : Math.min(most, high) };
}

export function clusteredMean(values: readonly number[], clusters: readonly string[]): Estimate {
  return clusteredMeans(
    values.map((value) => [value]),
    clusters,
  )[0];
}
