import type { Estimate } from '@locos/core';
import { ascending } from '@locos/core/internal';
import * as Plot from '@observablehq/plot';
import type { Format } from '../words/format';
import { type Drawing, plot } from './chart';
import type { Look } from './palette';

export interface Line {
  name: string;
  look: Look;
  points: (Estimate & { k: number })[];
}

export interface LineAxes {
  x: string;
  format: Format;
  /** Values that the y axis shows whatever the data. */
  include: number[];
  /** The value at k = 0, from which every line starts. */
  start?: Estimate;
  /** Horizontal lines, by label. */
  levels?: [string, number][];
}

/** Values of k are evenly spaced. A series measured at a single k is a dot with a bar, set a little aside. */
export function drawLines(lines: Line[], { x, format, include, start, levels = [] }: LineAxes): Drawing {
  const origin = start ? [{ k: 0, ...start }] : [];
  const ks = ascending([...origin, ...lines.flatMap(({ points }) => points)].map(({ k }) => k));
  const lone = lines.filter(({ points }) => points.length === 1);
  const marks = lines.map((line) => {
    const { colour, symbol, dash } = line.look;
    const dx = lone.length > 0 && lines.length > 1 ? 7 * (lone.indexOf(line) + 1) : 0;
    const dots = Plot.dot(line.points, { x: 'k', y: 'mean', fill: colour, symbol, r: 3.5, dx });
    if (lone.includes(line)) {
      return { above: [Plot.ruleX(line.points, { x: 'k', y1: 'low', y2: 'high', stroke: colour, dx }), dots] };
    }
    const points = [...origin, ...line.points];
    return {
      below: Plot.areaY(points, { x: 'k', y1: 'low', y2: 'high', fill: colour, fillOpacity: dash ? 0.07 : 0.14 }),
      above: [Plot.line(points, { x: 'k', y: 'mean', stroke: colour, strokeWidth: 1.8, strokeDasharray: dash }), dots],
    };
  });
  const drawing = plot({
    height: 260,
    marginTop: 14,
    marginLeft: 46,
    marginRight: 12,
    marginBottom: 38,
    x: {
      type: 'point',
      label: x,
      domain: ks,
      ticks: ks.filter((_, place) => place % Math.ceil(ks.length / 12) === 0),
      insetRight: 5 * lone.length,
      padding: 0.3,
    },
    y: { grid: true, label: null, nice: true, ticks: 5, tickFormat: format },
    marks: [
      Plot.ruleY(include, { stroke: 'none' }),
      marks.map(({ below }) => below),
      Plot.ruleY(levels, { y: '1', strokeDasharray: '2 3', strokeOpacity: 0.6 }),
      Plot.text(levels, { y: '1', text: '0', frameAnchor: 'left', dx: 4, dy: -7, fillOpacity: 0.75 }),
      marks.toReversed().map(({ above }) => above),
      Plot.dot(origin, { x: 'k', y: 'mean', fill: 'currentColor', r: 3.5 }),
    ],
  });
  return { ...drawing, legend: lines.map(({ name, look }) => [name, look]) };
}
