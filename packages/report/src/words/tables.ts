// Tables of text, each with its header.
import { type AblationRow, groupBy, type StageRecord, unique } from '@locos/core';
import { experimentLabel, measure, rowLabel, type Sweep } from '../study/sweeps';
import { capital, counted, decimal, formatEstimate, formatP, metricOf, percent } from './format';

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
  unablated: { mode },
  keeps,
}: Sweep): string {
  const task = mode === 'none' ? 'Evaluation' : `Ablation (${mode})${keeps ? ' of all but k heads' : ''}`;
  const guess = chance === null ? '' : ` Chance is ${percent(chance)}.`;
  return `${task} on ${label}: ${counted(trials.run, 'prompt')} over ${counted(clusters.length, 'needle')}.${guess}`;
}

/** Every row with every metric. */
export function rowsTable({ rows, unablated, metric }: Sweep): string[][] {
  const metrics = Object.keys(unablated.metrics);
  const { format } = metricOf(metric);
  const ablates = rows.some(({ k }) => k > 0);
  const against = unique(rows.flatMap(({ tests = [] }) => tests.map((test) => test.against)));
  const pOf = ({ tests }: AblationRow, other: string): string => {
    const test = tests?.find((candidate) => candidate.against === other && candidate.metric === metric);
    return test ? formatP(test.pAdjusted) : '';
  };
  return [
    [
      'Heads',
      ...(ablates ? ['k'] : []),
      ...metrics.map((name) => capital(metricOf(name).label)),
      ...(ablates ? ['Filler loss', `Change in ${metricOf(metric).label}`] : []),
      ...against.map((other) => `Against ${other}`),
    ],
    ...rows.map((row) => [
      rowLabel(row),
      ...(ablates ? [String(row.k)] : []),
      ...metrics.map((name) => formatEstimate(row.metrics[name], metricOf(name).format)),
      ...(ablates
        ? [decimal(row.fillerLoss), row === unablated ? '' : formatEstimate(row.change[metric], format)]
        : []),
      ...against.map((other) => pOf(row, other)),
    ]),
  ];
}

/** The main metric within each of the benchmark's groups, if it has any. */
export function groupsTable({ rows, unablated, metric }: Sweep): string[][] | undefined {
  const groups = Object.keys(unablated.groups ?? {});
  if (groups.length === 0) return undefined;
  const { format } = metricOf(metric);
  return [
    ['Heads', 'k', ...groups, 'Macro average'],
    ...rows.map((row) => [
      rowLabel(row),
      String(row.k),
      ...groups.map((group) => (row.groups ? formatEstimate(row.groups[group][metric], format) : '')),
      row.macro ? format(row.macro[metric]) : '',
    ]),
  ];
}

/** The main metric by k, for at most `most` rankings and ks, and for the controls, whose seeds are averaged. */
export function curvesTable({ conditions, unablated, metric, keeps }: Sweep, most: number): string[][] {
  const { label, format } = metricOf(metric);
  const all = unique(conditions.map(({ k }) => k)).sort((a, b) => a - b);
  const spread = (place: number): number => Math.round((place * (most - 1)) / (all.length - 1));
  const ks = all.filter((_, place) => all.length <= most || place === 0 || spread(place) !== spread(place - 1));
  const series = groupBy(conditions, ({ name, isControl }) => `${isControl} ${name}`);
  const shown = [
    ...series.filter(([one]) => !one.isControl).slice(0, most),
    ...series.filter(([one]) => one.isControl),
  ];
  return [
    [capital(label), keeps ? 'all' : 'k=0', ...ks.map((k) => `k=${k}`)],
    ...shown.map((points) => [
      points[0].name,
      format(unablated.metrics[metric].mean),
      ...ks.map((k) => {
        const point = points.find((candidate) => candidate.k === k);
        return point ? format(measure(point, metric).mean) : '';
      }),
    ]),
  ];
}
