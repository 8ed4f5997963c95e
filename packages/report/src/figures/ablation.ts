import { type AblationRow, type Estimate, groupBy, mean, type StudyResults } from '@locos/core';
import { decimal, largest, metricOf } from '@locos/core/internal';
import { drawBars } from '../charts/bars';
import { type Chart, chartName } from '../charts/chart';
import type { Line, LineAxes } from '../charts/lines';
import { GREY, type Palette } from '../charts/palette';
import { mainSweep, measure, type Point, pool, type Sweep, shownMetrics, sweepsOf } from '../study/sweeps';
import { capital, sized } from '../words/format';
import { K_AXIS, lineChart, lineCharts } from './line-charts';

const BANDS = 'Bands and bars are 95% intervals.';

const kebabCase = (name: string): string => name.replace(/(?<=[a-z\d])[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

function linesOf(points: Point[], estimateOf: (row: AblationRow) => Estimate, palette: Palette): Line[] {
  return groupBy(points, ({ name, isControl }) => `${isControl} ${name}`).map((series) => ({
    name: series[0].name,
    look: palette(series[0].name),
    points: series.map(({ k, rows }) => ({ k, ...pool(rows.map(estimateOf)) })),
  }));
}

/** Where k counts kept heads, the unablated model is not the start of a curve but the level that it climbs to. */
function kAxis(
  { keeps, units }: Sweep,
  unablated: Estimate,
  levels: LineAxes['levels'] = [],
): Omit<LineAxes, 'format' | 'include'> {
  return keeps
    ? { x: `${capital(units)} kept (k)`, levels: [...levels, ['all heads', unablated.mean]] }
    : { x: units === 'heads' ? K_AXIS : 'KV groups ablated (k)', start: unablated, levels };
}

function axesOf(sweep: Sweep, metric: string): LineAxes {
  const { unablated, noNeedle, record } = sweep;
  const { format, isShare } = metricOf(metric);
  const levels: LineAxes['levels'] = noNeedle ? [['no needle', noNeedle.metrics[metric].mean]] : [];
  if (metric === 'choice' && record.chance !== null) levels.push(['chance', record.chance]);
  return { ...kAxis(sweep, unablated.metrics[metric], levels), format, include: isShare ? [0, 1] : [0] };
}

const leadAndControls = ({ points, lead }: Sweep): Point[] =>
  points.filter(({ name, isControl }) => isControl || name === lead);

function againstControls(sweep: Sweep, metric: string, palette: Palette): Chart {
  const points = leadAndControls(sweep);
  const controlled = points.some(({ isControl }) => isControl);
  return lineChart(
    {
      name: chartName('top-k', metric === sweep.metric ? undefined : kebabCase(metric), sweep.experiment),
      title: `${capital(metricOf(metric).label)} on ${sweep.label}${controlled ? ', against controls' : ''}`,
      subtitle: points.some(({ rows }) => rows.length > 1) ? `${BANDS} For a control they span all its draws.` : BANDS,
    },
    linesOf(points, ({ metrics }) => metrics[metric], palette),
    axesOf(sweep, metric),
  );
}

function byScorer(sweep: Sweep, metric: string, palette: Palette): Chart[] {
  const { points, lead, label, experiment } = sweep;
  const rankings = points.filter(({ isControl }) => !isControl);
  const lines = linesOf(rankings, ({ metrics }) => metrics[metric], palette);
  if (lines.length < 2) return [];
  return lineCharts(
    {
      name: chartName('scorers', metric === sweep.metric ? undefined : kebabCase(metric), experiment),
      title: `${capital(metricOf(metric).label)} on ${label}, by scorer`,
      subtitle: BANDS,
    },
    lines.toSorted((a, b) => Number(b.name === lead) - Number(a.name === lead)),
    axesOf(sweep, metric),
  );
}

function fillerLoss(sweep: Sweep, palette: Palette): Chart {
  const lossOf = (row: AblationRow): Estimate => ({ mean: row.fillerLoss, low: null, high: null });
  return lineChart(
    {
      name: chartName('filler-loss', sweep.experiment),
      title: 'Loss on plain prose (nats a token)',
      subtitle: 'Where it holds, the model still works as a language model.',
    },
    linesOf(leadAndControls(sweep), lossOf, palette),
    { ...kAxis(sweep, lossOf(sweep.unablated)), format: decimal, include: [0] },
  );
}

/** The main experiment in each of its metrics, and the other probes in those that the opening shows. */
export function curveCharts(results: StudyResults, palette: Palette): Chart[] {
  const main = mainSweep(results);
  if (main?.lead === undefined) return [];
  const others = sweepsOf(results).filter(
    ({ experiment, lead, record }) =>
      experiment !== main.experiment && lead !== undefined && record.role !== 'downstream',
  );
  const headline = (sweep: Sweep): Chart[] => [
    ...shownMetrics(sweep).map((metric) => againstControls(sweep, metric, palette)),
    ...shownMetrics(sweep).flatMap((metric) => byScorer(sweep, metric, palette)),
  ];
  const metrics = Object.keys(main.unablated.metrics).filter((metric) => !shownMetrics(main).includes(metric));
  return [
    ...headline(main),
    fillerLoss(main, palette),
    ...others.flatMap(headline),
    ...metrics.map((metric) => againstControls(main, metric, palette)),
  ];
}

function barChart(name: string, title: string, sweep: Sweep, points: Point[], palette: Palette): Chart {
  const { metric, unablated } = sweep;
  const { format, isShare } = metricOf(metric);
  const rows = [{ name: 'none', k: 0, rows: [unablated] }, ...points].map((point) => ({
    series: point.name,
    k: point.k,
    ...(point.rows[0].top && { top: point.rows[0].top }),
    ...measure(point, metric),
    macro: unablated.macro && mean(point.rows.map(({ macro }) => Number(macro?.[metric]))),
  }));
  const bars = rows.map(({ series, k, top, macro, ...estimate }, place) => ({
    ...estimate,
    label: place === 0 ? 'unablated' : sized(series, k, top),
    colour: place === 0 || points[place - 1].isControl ? GREY : palette(series).colour,
    mark: macro,
  }));
  const groups = Object.keys(unablated.groups ?? {});
  const subtitle = `Lines are 95% intervals.${unablated.macro ? ` Diamonds average its ${groups.length} groups equally.` : ''}`;
  return { name, title, subtitle, rows, ...drawBars(bars, { format, include: isShare ? [0, 1] : [0] }) };
}

/** Each downstream task at its largest k. */
export function downstreamCharts(results: StudyResults, palette: Palette): Chart[] {
  return sweepsOf(results)
    .filter(({ record, lead }) => record.role === 'downstream' && lead !== undefined)
    .map((sweep) => {
      const most = largest(sweep.points.filter(({ name }) => name === sweep.lead).map(({ k }) => k));
      const title = `${capital(metricOf(sweep.metric).label)} on ${sweep.label}${sweep.keeps ? ', by heads kept' : ''}`;
      const points = sweep.points.filter(({ k }) => k === most);
      return barChart(chartName('downstream', sweep.experiment), title, sweep, points, palette);
    });
}

/** The heads that two rankings share, and those that only one has. */
export function setCharts(results: StudyResults, palette: Palette): Chart[] {
  return sweepsOf(results)
    .filter(({ sets }) => sets.length > 0)
    .map((sweep) => {
      const title = `${capital(metricOf(sweep.metric).label)} on ${sweep.label}, by consensus set`;
      const sets = sweep.sets.map((row) => ({ name: row.heads, k: row.k, isControl: false, rows: [row] }));
      return barChart(chartName('consensus', sweep.experiment), title, sweep, sets, palette);
    });
}
