import { type Agreement, formatHead, type HeadScore, type StudyResults } from '@locos/core';
import { decimal, largest, smallest, unique } from '@locos/core/internal';
import * as Plot from '@observablehq/plot';
import { bulkMark, type Chart, chartName, plot } from '../charts/chart';
import type { Line } from '../charts/lines';
import { drawMatrix } from '../charts/matrix';
import { COLOURS, GREY, type Palette } from '../charts/palette';
import { html } from '../markup/html';
import { bestHeads, rankingsOf, scorerOf, TOP } from '../study/rankings';
import { clip } from '../words/format';
import { lineCharts } from './line-charts';

/** The scorers that the paper holds against LOCOS head by head. Their charts come first. */
const CHECKS_OF_LOCOS = ['causal', 'locos-lens'];

function agreementOf({ analysis }: StudyResults, a: string, b: string): Agreement | undefined {
  return analysis.agreement.find(({ rankings }) => a !== b && rankings.includes(a) && rankings.includes(b));
}

function correlations(results: StudyResults): Chart {
  const names = rankingsOf(results);
  const entries = names.flatMap((y, row) =>
    names.slice(0, row).flatMap((x) => {
      const value = agreementOf(results, x, y)?.spearman ?? null;
      return value === null ? [] : { x, y, value, text: decimal(value).replace('0.', '.') };
    }),
  );
  return {
    name: 'agreement',
    title: 'Agreement of the scorers',
    subtitle: "Spearman's correlation over all heads.",
    rows: results.analysis.agreement.map(({ rankings: [first, second], spearman, kendall, rankBiasedOverlap }) => ({
      first,
      second,
      spearman,
      kendall,
      rankBiasedOverlap,
    })),
    ...drawMatrix(entries, { x: { domain: names.slice(0, -1) }, y: { domain: names.slice(1) } }, [
      COLOURS[0],
      COLOURS[1],
    ]),
  };
}

function overlaps(results: StudyResults, palette: Palette): Chart[] {
  const [lead, ...others] = rankingsOf(results);
  const line = (name: string, { overlaps: points }: Agreement, key: 'jaccard' | 'chance'): Line => ({
    name,
    look: palette(name),
    points: points.map(({ k, resampled, ...point }) => {
      const { low = null, high = null } = (key === 'jaccard' && resampled) || {};
      return { k, mean: point[key], low, high };
    }),
  });
  const pairs = others.flatMap((name) => {
    const agreement = agreementOf(results, lead, name);
    return agreement ? { name, agreement } : [];
  });
  if (pairs.length === 0) return [];
  return lineCharts(
    {
      name: 'overlap',
      title: `Overlap with the top heads of ${lead}`,
      subtitle: 'Jaccard index of the two top-k sets. Bands resample the needles.',
    },
    [
      line('chance', pairs[0].agreement, 'chance'),
      ...pairs.map(({ name, agreement }) => line(name, agreement, 'jaccard')),
    ],
    { x: 'Top heads (k)', format: decimal, include: [0, 1] },
  );
}

export function agreementCharts(results: StudyResults, palette: Palette): Chart[] {
  if (results.analysis.agreement.length === 0) return [];
  return [correlations(results), ...overlaps(results, palette)];
}

function scatter(results: StudyResults, lead: string, other: string, palette: Palette): Chart {
  const byHead = new Map(results.scores[other].map((head) => [formatHead(head), head.score]));
  const pair = (head: HeadScore): { layer: number; head: number; x: number; y: number } => ({
    layer: head.layer,
    head: head.head,
    x: head.score,
    y: byHead.get(formatHead(head)) as number,
  });
  const points = results.scores[lead].map(pair);
  const best = bestHeads(results.scores[lead]);
  const shared = bestHeads(results.scores[other]).filter((a) => best.some((b) => formatHead(a) === formatHead(b)));
  const spearman = agreementOf(results, lead, other)?.spearman ?? null;
  const axis = (key: 'x' | 'y', name: string): Plot.ScaleOptions => ({
    label: clip(name, 36),
    domain: [smallest([0, ...points.map((point) => point[key])]), largest([0, ...points.map((point) => point[key])])],
    labelAnchor: 'center',
    labelArrow: 'none',
    inset: 8,
    ticks: 5,
  });
  const look = palette(lead);
  return {
    name: chartName('against', other),
    title: `${other} against ${lead}`,
    subtitle: `They share ${shared.length} of their best ${TOP}.${spearman === null ? '' : ` Spearman ${decimal(spearman)}.`}`,
    rows: points.map(({ layer, head, x, y }) => ({
      layer,
      head,
      ranking: other,
      score: y,
      against: lead,
      its_score: x,
    })),
    legend: [[`best ${TOP} of ${lead}`, { ...look, dash: '0 99' }]],
    ...plot({
      height: 260,
      marginTop: 8,
      marginLeft: 62,
      marginBottom: 38,
      x: axis('x', lead),
      y: axis('y', other),
      marks: [
        Plot.ruleX([0], { strokeOpacity: 0.3 }),
        Plot.ruleY([0], { strokeOpacity: 0.3 }),
        bulkMark((x, y) => {
          const dots = unique(points.map((point) => `M${Math.round(x(point.x))} ${Math.round(y(point.y))}h.1`));
          return html`<path d="${dots.join('')}" stroke="${GREY}" stroke-width="3" stroke-linecap="round"></path>`;
        }),
        Plot.dot(best.map(pair), { x: 'x', y: 'y', fill: look.colour, symbol: look.symbol, r: 3.5 }),
      ],
    }),
  };
}

/** Each ranking against the first, head by head. */
export function scatterCharts(results: StudyResults, palette: Palette): Chart[] {
  const [lead, ...others] = rankingsOf(results);
  const isCheck = (name: string): number => Number(CHECKS_OF_LOCOS.includes(scorerOf(name)));
  return others.sort((a, b) => isCheck(b) - isCheck(a)).map((other) => scatter(results, lead, other, palette));
}
