// Tables of text, each with its header.
import { type AblationRow, groupBy, type StageRecord } from '@locos/core';
import { ascending, CONTROLS, decimal, metricOf, percent, VERDICTS } from '@locos/core/internal';
import { testOf } from '../study/finding';
import { experimentLabel, measure, rowLabel, type Sweep, shownMetrics } from '../study/sweeps';
import { capital, counted, formatEstimate, formatP } from './format';

export function describeDetection(record: StageRecord, experiment?: string): string {
  const { trials, clusters, settings } = record;
  const gate =
    settings.answers === 'forced'
      ? `${counted(trials.run, 'trial')} with forced answers`
      : `${trials.passed} of ${counted(trials.run, 'trial')} passed`;
  return `Detection on ${experimentLabel(record, experiment)}: ${gate}, over ${counted(clusters.length, 'needle')}.`;
}

export function describeSweep({
  record: { trials, clusters, chance },
  label,
  unablated: { mode, metrics },
  keeps,
  units,
}: Sweep): string {
  const task =
    mode === 'none'
      ? 'Evaluation'
      : `Ablation (${mode})${keeps ? ` of all but k ${units}` : units === 'heads' ? '' : ` of k ${units}`}`;
  const guess = chance === null || !metrics.choice ? '' : ` Chance is ${percent(chance)} in choice.`;
  return `${task} on ${label}: ${counted(trials.run, 'prompt')} over ${counted(clusters.length, 'needle')}.${guess}`;
}

/** Every row with every metric. */
export function rowsTable({ rows, unablated, metric, lead }: Sweep): string[][] {
  const metrics = Object.keys(unablated.metrics);
  const { format } = metricOf(metric);
  const ablates = rows.some(({ k }) => k > 0);
  const against = ['none', ...CONTROLS].filter((other) => rows.some((row) => testOf(row, other, metric)));
  const pOf = (row: AblationRow, other: string): string => {
    const test = testOf(row, other, metric);
    return test ? formatP(test.pAdjusted) : '';
  };
  const namesRivals = 'choice' in unablated.metrics;
  return [
    [
      'Heads',
      ...(ablates ? ['k'] : []),
      ...metrics.map((name) => capital(metricOf(name).label)),
      ...(namesRivals ? ['Right / rival / other'] : []),
      ...(ablates ? ['Filler loss', `Change in ${metricOf(metric).label}`] : []),
      ...against.map((other) => `Against ${other}`),
    ],
    ...rows.map((row) => [
      rowLabel(row, lead),
      ...(ablates ? [String(row.k)] : []),
      ...metrics.map((name) => formatEstimate(row.metrics[name], metricOf(name).format)),
      ...(namesRivals ? [VERDICTS.map((verdict) => row.verdicts?.[verdict]).join(' / ')] : []),
      ...(ablates
        ? [decimal(row.fillerLoss), row === unablated ? '' : formatEstimate(row.change[metric], format)]
        : []),
      ...against.map((other) => pOf(row, other)),
    ]),
  ];
}

/** The main metric within each of the benchmark's groups, if it has any. */
export function groupsTable({ rows, unablated, metric, lead }: Sweep): string[][] | undefined {
  const groups = Object.keys(unablated.groups ?? {});
  if (groups.length === 0) return undefined;
  const { format } = metricOf(metric);
  return [
    ['Heads', 'k', ...groups, 'Macro average'],
    ...rows.map((row) => [
      rowLabel(row, lead),
      String(row.k),
      ...groups.map((group) =>
        row.groups?.[group]?.[metric] ? formatEstimate(row.groups[group][metric], format) : '',
      ),
      row.macro?.[metric] !== undefined ? format(row.macro[metric]) : '',
    ]),
  ];
}

/** The shown metrics by k, for at most `most` rankings and ks, and for the controls, whose seeds are averaged. */
export function curvesTable(sweep: Sweep, most: number): string[][] {
  const { points, unablated, noNeedle, keeps } = sweep;
  const metrics = shownMetrics(sweep);
  const cellOf = (rows: AblationRow[]): string =>
    metrics.map((metric) => metricOf(metric).format(measure({ rows }, metric).mean)).join(' / ');
  const all = ascending(points.map(({ k }) => k));
  const spread = (place: number): number => Math.round((place * (most - 1)) / (all.length - 1));
  const ks = all.filter((_, place) => all.length <= most || place === 0 || spread(place) !== spread(place - 1));
  const series = groupBy(points, ({ name, isControl }) => `${isControl} ${name}`);
  const shown = [
    ...series.filter(([one]) => !one.isControl).slice(0, most),
    ...series.filter(([one]) => one.isControl),
  ];
  return [
    [
      capital(metrics.map((metric) => metricOf(metric).label).join(' / ')),
      keeps ? 'all' : 'k=0',
      ...ks.map((k) => `k=${k}`),
    ],
    ...shown.map((curve) => [
      curve[0].name,
      cellOf([unablated]),
      ...ks.map((k) => {
        const point = curve.find((candidate) => candidate.k === k);
        return point ? cellOf(point.rows) : '';
      }),
    ]),
    ...(noNeedle ? [['no needle', cellOf([noNeedle]), ...ks.map(() => '')]] : []),
  ];
}
