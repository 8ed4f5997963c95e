import {
  type AblationRow,
  type Estimate,
  formatHead,
  groupBy,
  type HeadGrid,
  type HeadScore,
  largest,
  range,
  unique,
} from '@locos/core';
import * as Plot from '@observablehq/plot';
import { parseHTML } from 'linkedom';
import { Html } from './html';
import { bestHeads, percent, rowLabel } from './summary';

/** Okabe and Ito's palette, which colour-blind readers can tell apart. */
const PALETTE = ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9', '#8c8c8c', '#b5a800'];
const WIDTH = 460;

/** Names from users' files must not go through here: only numbers and our own labels are drawn. */
function draw(options: Plot.PlotOptions): Html {
  const { document } = parseHTML('<html></html>');
  return new Html(Plot.plot({ document, width: WIDTH, style: { fontSize: '12px' }, ...options }).outerHTML);
}

const everyFew = (count: number): number[] => range(0, count).filter((index) => index % Math.ceil(count / 16) === 0);

export function scoreLimit(scores: readonly HeadScore[]): number {
  return largest(scores.map(({ score }) => Math.abs(score))) || 1;
}

export function heatmap(scores: readonly HeadScore[], { layers, heads }: HeadGrid): Html {
  const limit = scoreLimit(scores);
  const describe = (head: HeadScore): string =>
    `${formatHead(head)}: ${head.score.toPrecision(3)}${head.interval ? ` [${head.interval.map((end) => end.toPrecision(3)).join(', ')}]` : ''}`;
  return draw({
    height: 60 + Math.min(480, 22 * layers),
    marginBottom: 40,
    padding: 0,
    x: { label: 'Head', domain: range(0, heads), ticks: everyFew(heads) },
    y: { label: 'Layer', domain: range(0, layers).reverse(), ticks: everyFew(layers) },
    color: { type: 'diverging', scheme: 'BuRd', domain: [-limit, limit] },
    marks: [
      Plot.cell(scores, { x: 'head', y: 'layer', fill: 'score', title: describe }),
      Plot.cell(bestHeads(scores, 10), { x: 'head', y: 'layer', stroke: 'black', inset: 1, pointerEvents: 'none' }),
    ],
  });
}

/** A colour for each ranking and control; a control's seeds share one. */
export function seriesColours(rows: readonly AblationRow[]): Map<string, string> {
  const names = unique(rows.filter(({ k }) => k > 0).map(({ heads }) => heads));
  return new Map(names.map((name, index) => [name, PALETTE[index % PALETTE.length]]));
}

export interface CurveSettings {
  estimateOf(row: AblationRow): Estimate;
  axis: Plot.ScaleOptions;
  /** Horizontal lines, by label. */
  levels: [string, number][];
}

/** Each series starts from the unablated row. One measured at a single k is a dot with a bar, set a little aside. */
export function curves(rows: readonly AblationRow[], { estimateOf, axis, levels }: CurveSettings): Html {
  const [unablated] = rows;
  const colours = seriesColours(rows);
  const series = groupBy(
    rows.filter(({ k }) => k > 0),
    rowLabel,
  );
  const lone = series.filter((list) => list.length === 1);
  const shares = new Map(rows.map(({ k, share }) => [k, share]));
  const marks = series.flatMap((list) => {
    const colour = colours.get(list[0].heads);
    const points = [unablated, ...list].map((row) => ({ k: row.k, ...estimateOf(row) }));
    if (list.length === 1) {
      const dx = 7 * (lone.indexOf(list) + 1);
      return [
        Plot.ruleX(points.slice(1), { x: 'k', y1: 'low', y2: 'high', stroke: colour, dx }),
        Plot.dot(points.slice(1), { x: 'k', y: 'mean', fill: colour, symbol: 'diamond', r: 3.5, dx }),
      ];
    }
    const strokeDasharray = list[0].seed !== undefined || list[0].controlOf ? '5 3' : undefined;
    return [
      Plot.areaY(points, { x: 'k', y1: 'low', y2: 'high', fill: colour, fillOpacity: 0.12 }),
      Plot.line(points, { x: 'k', y: 'mean', stroke: colour, strokeWidth: 2, strokeDasharray, marker: 'dot' }),
    ];
  });
  return draw({
    height: 300,
    marginLeft: 48,
    marginBottom: 54,
    x: {
      type: 'point',
      label: 'Heads ablated (share of all heads)',
      domain: [...shares.keys()].sort((a, b) => a - b),
      tickFormat: (k: number) => `${k}\n${percent(shares.get(k) ?? 0, 1)}`,
    },
    y: { grid: true, label: null, nice: true, ...axis },
    marks: [
      Plot.ruleY(levels, { y: '1', strokeDasharray: '2 3' }),
      Plot.text(levels, { y: '1', text: '0', frameAnchor: 'left', textAnchor: 'start', dx: 4, dy: -7 }),
      ...marks,
      Plot.dot([estimateOf(unablated)], { x: () => 0, y: 'mean', fill: 'currentColor', r: 4 }),
    ],
  });
}
