import { groupBy, type HeadGrid, type HeadScore, mean, range } from '@locos/core';
import { largest } from '@locos/core/internal';
import * as Plot from '@observablehq/plot';
import { type Html, html } from '../markup/html';
import { SIGNED } from '../markup/style';
import { bestHeads } from '../study/rankings';
import { threeFigures } from '../words/format';
import { bulkMark, type Drawing, PANEL_WIDTH, plot } from './chart';
import { GREY } from './palette';

/** Shades on each side of zero. */
const LEVELS = 32;
const MARGIN = { marginTop: 34, marginBottom: 38 };
const MAP_LEFT = 42;
const MARGINAL_WIDTH = 64;

interface Cell {
  x: number;
  y: number;
  /** From -1 to 1. */
  share: number;
}

/** Unit squares, as one path for each shade. */
function shadeCells(cells: Cell[]): Html {
  const levelOf = ({ share }: Cell): number => Math.round(share * LEVELS);
  const paths = groupBy(
    cells.filter((cell) => levelOf(cell) !== 0),
    levelOf,
  ).map((group) => {
    const level = levelOf(group[0]);
    const sign = level > 0 ? 'positive' : 'negative';
    const lines = group.map(({ x, y }) => `M${x} ${y}h1`).join('');
    return html`<path class="${sign}" stroke="${SIGNED[sign]}" stroke-opacity="${Math.abs(level) / LEVELS}" d="${lines}"></path>`;
  });
  return html`<g transform="translate(0,0.5)" fill="none" shape-rendering="crispEdges">${paths}</g>`;
}

function ramp(limit: number): Html {
  const cells = range(-LEVELS, LEVELS + 1).map((level) => ({ x: level, y: 0, share: level / LEVELS }));
  return html`<g transform="translate(188,12)"><g transform="scale(2,9)">${shadeCells(cells)}</g>
<text x="-70" y="8" text-anchor="end">−${threeFigures(limit)}</text><text y="8">0</text>
<text x="72" y="8" text-anchor="start">${threeFigures(limit)}</text></g>`;
}

function indexAxis(label: string, count: number): Plot.ScaleOptions {
  const step = [1, 2, 4, 8, 16, 32].find((size) => count / size <= (count > 32 ? 10 : 16)) ?? 64;
  const ticks = range(0, count).filter((index) => index % step === 0);
  return { label, domain: [-0.5, count - 0.5], ticks, tickFormat: 'd', labelAnchor: 'center', labelArrow: 'none' };
}

export interface HeatmapSettings {
  grid: HeadGrid;
  columns: 'heads' | 'groups';
  /** With it, the page's script answers the pointer. */
  ranking?: string;
  outlined?: HeadScore[];
}

/** Layer by head on a diverging scale, with the best outlined and each layer's mean at the side. */
export function drawHeatmap(
  scores: readonly HeadScore[],
  { grid, columns, ranking, outlined = bestHeads(scores) }: HeatmapSettings,
): Drawing {
  const { layers, heads } = grid;
  const limit = largest(scores.map(({ score }) => Math.abs(score))) || 1;
  const height = MARGIN.marginTop + MARGIN.marginBottom + Math.min(layers > 40 ? 384 : 300, 36 * layers);
  const y = indexAxis('Layer', layers);
  const cells = scores.map(({ layer, head, score }) => ({ x: head, y: layer, share: score / limit }));
  const inGridUnits = (content: Html): Plot.Markish =>
    bulkMark(
      (x, y) =>
        html`<g transform="translate(${x(-0.5)},${y(-0.5)}) scale(${x(1) - x(0)},${y(1) - y(0)})">${content}</g>`,
    );
  const side = (key: 'head' | 'layer', shift: number): number[] => outlined.map((head) => head[key] + shift);
  const map = plot({
    ...MARGIN,
    height,
    marginLeft: MAP_LEFT,
    marginRight: MARGINAL_WIDTH,
    x: indexAxis(columns === 'heads' ? 'Head' : 'KV group', heads),
    y,
    marks: [
      Plot.frame({ strokeOpacity: 0.3 }),
      inGridUnits(shadeCells(cells)),
      Plot.rect(outlined, {
        x1: side('head', -0.5),
        x2: side('head', 0.5),
        y1: side('layer', -0.5),
        y2: side('layer', 0.5),
        stroke: 'currentColor',
        strokeWidth: 1.4,
        inset: heads > 32 ? -1 : 0,
      }),
    ],
  });
  const means = groupBy(scores, ({ layer }) => layer).map((row) => ({
    y1: row[0].layer - 0.42,
    y2: row[0].layer + 0.42,
    mean: mean(row.map(({ score }) => score)),
  }));
  const peak = means.reduce((best, row) => (Math.abs(row.mean) > Math.abs(best) ? row.mean : best), 0);
  const marginal = plot({
    ...MARGIN,
    height,
    marginLeft: PANEL_WIDTH - MARGINAL_WIDTH + 8,
    marginRight: 18,
    x: { label: null, ticks: [peak], tickFormat: (value: number) => value.toPrecision(2) },
    y: { ...y, axis: null },
    marks: [
      Plot.rect(means, { x1: 0, x2: 'mean', y1: 'y1', y2: 'y2', fill: GREY }),
      Plot.ruleX([0], { strokeOpacity: 0.4 }),
      Plot.text(['Layer\nmean'], { frameAnchor: 'top', dy: -26 }),
    ],
  });
  const pointer =
    ranking !== undefined &&
    html`<rect data-grid="${columns}" data-ranking="${ranking}" x="${MAP_LEFT}" y="${MARGIN.marginTop}" fill="none" pointer-events="all"
width="${PANEL_WIDTH - MAP_LEFT - MARGINAL_WIDTH}" height="${height - MARGIN.marginTop - MARGIN.marginBottom}"/>`;
  return { markup: html`${map.markup}${marginal.markup}${ramp(limit)}${pointer}`, height };
}
