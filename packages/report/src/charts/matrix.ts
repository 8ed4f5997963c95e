import { largest } from '@locos/core/internal';
import * as Plot from '@observablehq/plot';
import { clip } from '../words/format';
import { type Drawing, PANEL_WIDTH, plot } from './chart';

export interface Entry {
  x: string;
  y: string;
  /** From -1 to 1. */
  value: number;
  text: string;
}

const LONGEST_LABEL = 18;
const LETTER = 6;

/** A small table of shaded cells, each with its number where there is room. */
export function drawMatrix(
  entries: Entry[],
  axes: Record<'x' | 'y', { label?: string; domain: string[] }>,
  hues: [positive: string, negative?: string],
): Drawing {
  const tickFormat = (name: string): string => clip(name, LONGEST_LABEL);
  const room = (names: string[]): number => LETTER * largest(names.map((name) => tickFormat(name).length));
  const marginLeft = room(axes.y.domain) + (axes.y.label ? 34 : 16);
  const cellWidth = (PANEL_WIDTH - marginLeft - 8) / axes.x.domain.length;
  const slanted = room(axes.x.domain) > cellWidth;
  const marginBottom = (slanted ? 0.7 * room(axes.x.domain) : 0) + (axes.x.label ? 38 : 26);
  const fontSize = Math.min(11, (1.6 * cellWidth) / largest(entries.map(({ text }) => text.length)));
  return plot({
    height: Math.round(8 + marginBottom + Math.min(440, axes.y.domain.length * (axes.y.domain.length > 5 ? 22 : 40))),
    marginTop: 8,
    marginRight: 8,
    marginLeft,
    marginBottom,
    padding: 0.04,
    x: { type: 'band', label: null, ...axes.x, tickFormat, tickRotate: slanted ? -45 : 0 },
    y: { type: 'band', label: null, ...axes.y, tickFormat },
    color: { type: 'identity' },
    opacity: { type: 'identity' },
    marks: [
      Plot.cell(entries, {
        x: 'x',
        y: 'y',
        fill: ({ value }: Entry) => hues[value < 0 ? 1 : 0],
        fillOpacity: ({ value }: Entry) => 0.04 + 0.6 * Math.abs(value),
      }),
      fontSize >= 6 ? Plot.text(entries, { x: 'x', y: 'y', text: 'text', fontSize }) : null,
    ],
  });
}
