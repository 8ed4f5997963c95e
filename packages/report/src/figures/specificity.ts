import { type DamageContrast, type Dissociation, groupBy, type StudyResults } from '@locos/core';
import { decimal, metricOf, percent } from '@locos/core/internal';
import { drawBars } from '../charts/bars';
import { type Chart, chartName } from '../charts/chart';
import type { Line } from '../charts/lines';
import { COLOURS, type Look, type Palette } from '../charts/palette';
import { type Sweep, sweepsOf } from '../study/sweeps';
import { capital, type Format, sized } from '../words/format';
import { K_AXIS, lineChart, lineCharts } from './line-charts';

const PROBES: [key: 'nonLiteral' | 'literal', label: string, look: Look][] = [
  ['nonLiteral', 'non-literal', { colour: COLOURS[0], symbol: 'circle' }],
  ['literal', 'literal', { colour: COLOURS[1], symbol: 'square' }],
];

/** The series of each pair of experiments, with the lead ranking first. */
function byPair<T extends Dissociation | DamageContrast>(
  results: StudyResults,
  series: T[],
): { pair: Sweep[]; suffix: string; series: T[] }[] {
  const sweeps = sweepsOf(results);
  const drawable = series.filter(({ points }) => points.length > 0);
  return groupBy(drawable, ({ experiments }) => JSON.stringify(experiments)).map((group) => {
    const { experiments } = group[0];
    const pair = experiments.map((name) => sweeps.find(({ experiment }) => experiment === name) as Sweep);
    const isLead = ({ heads }: T): number => Number(heads === pair[0].lead);
    return { pair, suffix: chartName(...experiments), series: group.toSorted((a, b) => isLead(b) - isLead(a)) };
  });
}

export function dissociationCharts(results: StudyResults, palette: Palette): Chart[] {
  const curves = results.analysis.dissociation.map((series) => ({
    ...series,
    points: series.points.filter(({ top }) => top === undefined),
  }));
  return byPair(results, curves).flatMap(({ pair: [probe, control], suffix, series }) => {
    const lines = (key: 'score' | 'control'): Line[] =>
      series.map(({ heads, points }) => ({
        name: heads,
        look: palette(heads),
        points: points.map((point) => ({ k: point.k, ...point[key] })),
      }));
    const { label, format } = metricOf(control.metric);
    const scores = lineCharts(
      {
        name: chartName('dissociation', suffix),
        title: 'Dissociation score',
        subtitle: `The share lost on ${probe.label}, less the share lost on ${control.label}.`,
      },
      lines('score'),
      { x: K_AXIS, format: decimal, include: [0, 1] },
    );
    const accuracies = lineCharts(
      {
        name: chartName('control-accuracy', suffix),
        title: `${capital(label)} on ${control.label}`,
        subtitle: 'These questions need no retrieval.',
      },
      lines('control'),
      { x: K_AXIS, format, include: [0, 1], start: control.unablated.metrics[control.metric] },
    );
    return scores.flatMap((chart, part) => [chart, accuracies[part]]);
  });
}

export function damageCharts(results: StudyResults): Chart[] {
  const format: Format = (value) => percent(value);
  return byPair(results, results.analysis.damage).flatMap(({ pair, suffix, series }) => {
    const subtitle = `The share of the score lost on ${pair[0].label} and on ${pair[1].label}.`;
    const curve = series[0].points.filter(({ top }) => top === undefined);
    const byK = lineChart(
      { name: chartName('damage-by-k', suffix), title: `Damage from ablating ${series[0].heads}`, subtitle },
      PROBES.map(([key, name, look]) => ({
        name,
        look,
        points: curve.map((point) => ({ k: point.k, ...point[key] })),
      })),
      { x: K_AXIS, format, include: [0, 1] },
    );
    const rows = series.flatMap(({ heads, points }) => {
      const last = points.reduce((most, point) => ((point.top ?? point.k) > (most.top ?? most.k) ? point : most));
      return PROBES.map(([key, probe]) => ({
        series: heads,
        k: last.k,
        top: last.top,
        probe,
        ...last[key],
      }));
    });
    const bars = rows.map((row, place) => ({
      ...row,
      label: sized(row.series, row.k, row.top),
      colour: PROBES[place % PROBES.length][2].colour,
    }));
    const atLargest: Chart = {
      name: chartName('damage', suffix),
      title: 'Non-literal against literal damage',
      subtitle,
      rows,
      ...drawBars(bars, { format, include: [0, 1] }),
      legend: PROBES.map(([, name, look]) => [name, look]),
    };
    return curve.length > 0 ? [byK, atLargest] : [atLargest];
  });
}
