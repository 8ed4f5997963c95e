import { groupBy, hashOf, sum } from '@locos/core';
import { chunks, largest } from '@locos/core/internal';
import * as Plot from '@observablehq/plot';
import { formatCsv } from '../markup/csv';
import { Html, html } from '../markup/html';
import { clip } from '../words/format';
import { type Chart, type Drawing, PANEL_WIDTH, plot } from './chart';

export interface Panel extends Chart {
  /** The model's place among those of the page, and its name where there are several. */
  study: number;
  model?: string;
}

export interface Figure {
  /** Safe as the stem of a file's name on any system. */
  name: string;
  title: string;
  /** For the page, whose colours it takes. */
  inline: Html;
  /** A file of its own: dark on white. */
  svg: string;
  csv: string;
}

const GAP = 24;
const LINE = 17;
const LETTER = 6.2;

/** Names come from plugins and files. One that has to be changed gets a hash, so that no two become the same. */
function fileStem(name: string): string {
  const plain = name.replace(/[^a-z0-9.-]+/g, (run) => run.toLowerCase().replace(/[^a-z]+/g, '_')).slice(0, 80);
  return plain === name ? name : `${plain}-${hashOf(name).slice(0, 6)}`;
}

function drawLegend(panels: Panel[], width: number): Drawing {
  let [x, y] = [0, LINE / 2];
  const keys = [...new Map(panels.flatMap(({ legend = [] }) => legend))].map(([name, look]) => {
    const text = clip(name, 40);
    const size = 40 + LETTER * text.length;
    if (x > 0 && x + size > width) [x, y] = [0, y + LINE];
    x += size;
    return { ...look, text, x: x - size, y };
  });
  if (keys.length === 0) return { markup: html``, height: 0 };
  return plot({
    width,
    height: y + LINE / 2,
    margin: 0,
    x: { type: 'identity', axis: null },
    y: { type: 'identity', axis: null },
    marks: keys.map(({ colour, symbol, dash, ...key }) => [
      Plot.ruleY([key], { x1: 'x', x2: key.x + 24, y: 'y', stroke: colour, strokeWidth: 1.8, strokeDasharray: dash }),
      Plot.dot([key], { x: 'x', y: 'y', dx: 12, fill: colour, symbol, r: 3.5 }),
      Plot.text([key], { x: 'x', y: 'y', dx: 28, text: 'text', textAnchor: 'start' }),
    ]),
  });
}

function heading(text: string | undefined, width: number, size: number, weight: 400 | 700): Drawing {
  if (text === undefined) return { markup: html``, height: 0 };
  const fitted = clip(text, Math.floor(width / (size * 0.5)));
  return {
    markup: html`<text y="${size}" text-anchor="start" font-size="${size}" font-weight="${weight}">${fitted}</text>`,
    height: LINE + (size > 11 ? 2 : 0),
  };
}

function stack(parts: Drawing[]): Drawing {
  const top = (place: number): number => sum(parts.slice(0, place).map(({ height }) => height));
  const markup = parts.map((part, place) => html`<g transform="translate(0,${top(place)})">${part.markup}</g>`);
  return { markup: html`${markup}`, height: top(parts.length) };
}

function beside(panels: Panel[], differ: Record<'title' | 'subtitle', boolean>): Drawing {
  const drawn = panels.map((panel) =>
    stack([
      heading(panel.model, PANEL_WIDTH, 12, 700),
      heading(differ.title ? panel.title : undefined, PANEL_WIDTH, 11, 700),
      heading(differ.subtitle ? panel.subtitle : undefined, PANEL_WIDTH, 11, 400),
      panel,
    ]),
  );
  const markup = drawn.map(
    (panel, column) =>
      html`<g data-study="${panels[column].study}" transform="translate(${column * (PANEL_WIDTH + GAP)},0)">${panel.markup}</g>`,
  );
  return { markup: html`${markup}`, height: largest(drawn.map(({ height }) => height)) + 6 };
}

/** Panels of the same name become one figure, with one legend. A title that is not true of them all goes on each. */
export function composeFigures(all: Panel[]): Figure[] {
  return groupBy(all, ({ name }) => name).map((panels) => {
    const [{ name, title, subtitle }] = panels;
    const columns = panels.length === 4 ? 2 : Math.min(3, panels.length);
    const width = columns * (PANEL_WIDTH + GAP) - GAP;
    const differ = {
      title: panels.some((panel) => panel.title !== title),
      subtitle: panels.some((panel) => panel.subtitle !== subtitle),
    };
    const { markup, height } = stack([
      heading(differ.title ? undefined : title, width, 13, 700),
      heading(differ.subtitle ? undefined : subtitle, width, 11, 400),
      drawLegend(panels, width),
      ...chunks(panels, columns).map((row) => beside(row, differ)),
    ]);
    const svg = (backdrop: Html): Html =>
      html`<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="${title}" width="${width}" height="${height}"
viewBox="0 0 ${width} ${height}" font-family="Helvetica, Arial, sans-serif" font-size="11" text-anchor="middle"
fill="currentColor">${backdrop}${markup}</svg>`;
    return {
      name: fileStem(name),
      title,
      inline: svg(new Html('')),
      svg: `${svg(html`<rect width="${width}" height="${height}" fill="#fff"/>`).markup}\n`,
      csv: formatCsv(
        panels.flatMap(({ model, title, rows }) =>
          rows.map((row) => ({ ...(model && { model }), ...(differ.title && { title }), ...row })),
        ),
      ),
    };
  });
}
