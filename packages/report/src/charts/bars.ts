import { type Estimate, groupBy } from '@locos/core';
import * as Plot from '@observablehq/plot';
import { clip, type Format } from '../words/format';
import { type Drawing, plot } from './chart';

export interface Bar extends Estimate {
  /** Bars with the same label lie together. */
  label: string;
  colour: string;
  /** A second value, drawn as a diamond. */
  mark?: number;
}

const BAR = 13;
const GAP = 0.55;
const LONGEST_LABEL = 30;

/** Horizontal, so that any number of long names fits. */
export function drawBars(bars: Bar[], { format, include }: { format: Format; include: number[] }): Drawing {
  const groups = groupBy(bars, ({ label }) => label);
  const placed = groups.flatMap((group, order) => group.map((bar) => ({ ...bar, order })));
  const centres = placed.map(({ order }, place) => place + GAP * order);
  const labels = groups.map(([{ label }], order) => ({
    text: clip(label, LONGEST_LABEL),
    y: centres[placed.findIndex((bar) => bar.order === order)] + (groups[order].length - 1) / 2,
  }));
  const end = centres[centres.length - 1] + 1;
  const y = (shift: number): number[] => centres.map((centre) => centre + shift);
  return plot({
    height: Math.round(34 + BAR * (end + 1)),
    marginTop: 6,
    marginBottom: 28,
    marginLeft: 14 + 5.8 * Math.max(...labels.map(({ text }) => text.length)),
    x: { grid: true, label: null, nice: true, ticks: 4, tickFormat: format },
    y: { axis: null, domain: [end, -1] },
    color: { type: 'identity' },
    marks: [
      Plot.ruleX(include, { stroke: 'none' }),
      Plot.rect(placed, { x1: 0, x2: 'mean', y1: y(-0.47), y2: y(0.47), fill: 'colour', fillOpacity: 0.8 }),
      Plot.ruleY(placed, { x1: 'low', x2: 'high', y: y(0) }),
      Plot.dot(placed, { x: 'mark', y: y(0), symbol: 'diamond', fill: 'currentColor', r: 2.5 }),
      Plot.ruleX([0]),
      Plot.text(labels, { y: 'y', text: 'text', frameAnchor: 'left', textAnchor: 'end', dx: -6 }),
    ],
  });
}
