// Rankings against each other, and where each came from.

import type { AblationRow, PairedTest } from '@locos/core';
import { metricOf } from '@locos/core/internal';
import { type Finding, showsGain, showsLoss, testOf } from '../study/finding';
import { type Sweep, shownMetrics } from '../study/sweeps';
import { formatEstimate, formatP, listed } from './format';

/** How the first ranking fares against the others at its k. */
export function comparisonOf({ row, others }: Finding, sweep: Sweep): string | undefined {
  const sentences = shownMetrics(sweep).flatMap((metric) => {
    const tests = others.flatMap(({ name }) => testOf(row, name, metric) ?? []);
    const part = (words: string, holds: (test: PairedTest) => boolean): string[] => {
      const names = tests.filter(holds).map(({ against }) => against);
      return names.length > 0 ? [`${words} ${listed(names)}`] : [];
    };
    const parts = [
      ...part('leaves significantly less than', showsLoss),
      ...part('leaves significantly more than', showsGain),
      ...part('does not differ significantly from', (test) => !showsLoss(test) && !showsGain(test)),
    ];
    return parts.length > 0 ? `In ${metricOf(metric).label}, ${row.heads} ${parts.join(', and ')}.` : [];
  });
  return sentences.length > 0 ? sentences.join(' ') : undefined;
}

/** Each pair of rankings at each k that they share. */
export function pairsTable(sweep: Sweep): string[][] | undefined {
  const rankings = sweep.points.filter(({ isControl }) => !isControl).map(({ rows: [row] }) => row);
  const metrics = shownMetrics(sweep);
  const cellsOf = (row: AblationRow, other: AblationRow): string[] =>
    metrics.flatMap((metric) => {
      const test = testOf(row, other.heads, metric);
      return test ? [formatEstimate(test.difference, metricOf(metric).format), formatP(test.pAdjusted)] : ['', ''];
    });
  const rows = rankings.flatMap((row, place) =>
    rankings
      .slice(place + 1)
      .filter((other) => other.k === row.k && testOf(row, other.heads, sweep.metric))
      .map((other) => [row.heads, other.heads, String(row.k), ...cellsOf(row, other)]),
  );
  const header = metrics.flatMap((metric) => [`Difference in ${metricOf(metric).label}`, 'Paired test']);
  return rows.length > 0 ? [['Ranking', 'Less', 'k', ...header], ...rows] : undefined;
}

/** A sentence for each ranking that came from a file and is not this folder's own. */
export function describeSources({ record }: Sweep): string[] {
  return (record.rankings ?? []).flatMap(({ name, isOwn, file, foreignModel }) =>
    file === undefined || isOwn
      ? []
      : `The ranking ${name} is from ${file}${foreignModel === undefined ? '' : `, which was made with another model, ${foreignModel}`}.`,
  );
}
