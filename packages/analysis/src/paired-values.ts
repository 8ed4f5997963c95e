import { type AblationRow, type Generation, mean, userError } from '@locos/core';
import { rowKey } from '@locos/core/internal';

/** One metric of an experiment, lined up by trial. */
export interface PairedValues {
  /** Each trial's cluster. */
  clusters: string[];
  /** Each trial's value, averaged over `rows`, which are the seeds of one condition. */
  of(rows: readonly AblationRow[]): number[];
}

export const isUnablated = ({ kind }: AblationRow): boolean => kind === 'unablated';
export const isAblation = (row: AblationRow): boolean => !isUnablated(row) && row.kind !== 'no-needle';

/** Over the trials that have the metric. Trials of unknown cluster count as one, and so give no interval. */
export function pairValues(generations: readonly Generation[], metric: string): PairedValues {
  const byRow = new Map<string, Map<string, number>>();
  const clusters = new Map<string, string>();
  for (const generation of generations) {
    const { id, cluster = '', [metric]: value } = generation;
    if (typeof value !== 'number') continue;
    byRow.getOrInsertComputed(rowKey(generation), () => new Map()).set(id, value);
    clusters.set(id, cluster);
  }
  const measure = (row: AblationRow): number[] => {
    const byId = byRow.get(rowKey(row));
    return Array.from(clusters.keys(), (id) => {
      const value = byId?.get(id);
      if (value !== undefined) return value;
      throw userError(
        'damaged-results',
        `The generations hold no ${metric} for trial "${id}" of ${row.heads} at k = ${row.k}. ` +
          'Run the study again to write them anew.',
      );
    });
  };
  const measured = new Map<AblationRow, number[]>();
  return {
    clusters: [...clusters.values()],
    of(rows) {
      const columns = rows.map((row) => measured.getOrInsertComputed(row, () => measure(row)));
      if (columns.length === 1) return columns[0];
      // Offsets from the first seed, so that seeds that agree give back exactly their value.
      return columns[0].map((first, trial) => first + mean(columns.map((column) => column[trial] - first)));
    },
  };
}
