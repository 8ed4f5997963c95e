import { type AblationRow, type Generation, getOrCreate, mean, UserError } from '@locos/core';

/** One metric of some rows, trial by trial, beside the unablated run's. */
export interface Outcomes {
  /** Each trial's cluster. */
  clusters: string[];
  /** Each trial's value, averaged over `rows`, which are the seeds of one condition. */
  of(rows: readonly AblationRow[], metric: string): number[];
}

export const isUnablated = ({ heads }: AblationRow): boolean => heads === 'none';
export const isAblation = (row: AblationRow): boolean => !isUnablated(row) && row.heads !== 'no-needle';

export const keyOf = ({ heads, k, seed, top }: AblationRow | Generation): string => `${k} ${seed} ${top} ${heads}`;

/** Lines up one experiment's generations by trial. Trials of unknown cluster count as one, and so give no interval. */
export function pairOutcomes(generations: readonly Generation[]): Outcomes {
  const byRow = new Map<string, Map<string, Generation>>();
  const clusters = new Map<string, string>();
  for (const generation of generations) {
    getOrCreate(byRow, keyOf(generation), () => new Map()).set(generation.id, generation);
    clusters.set(generation.id, generation.cluster ?? '');
  }
  const measure = (row: AblationRow, metric: string): number[] => {
    const byId = byRow.get(keyOf(row));
    return Array.from(clusters.keys(), (id) => {
      const value = byId?.get(id)?.[metric];
      if (typeof value === 'number') return value;
      throw new UserError(
        `The generations hold no ${metric} for trial "${id}" of ${row.heads} at k = ${row.k}. ` +
          'Run the study again to write them anew.',
      );
    });
  };
  const measured = new Map<string, number[]>();
  return {
    clusters: [...clusters.values()],
    of(rows, metric) {
      const columns = rows.map((row) => getOrCreate(measured, `${metric}\n${keyOf(row)}`, () => measure(row, metric)));
      if (columns.length === 1) return columns[0];
      // Offsets from the first seed, so that seeds that agree give back exactly their value.
      return columns[0].map((first, trial) => first + mean(columns.map((column) => column[trial] - first)));
    },
  };
}
