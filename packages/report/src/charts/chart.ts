import * as Plot from '@observablehq/plot';
import { parseHTML } from 'linkedom';
import type { CsvRow } from '../markup/csv';
import { Html, printable } from '../markup/html';
import type { Look } from './palette';

export const PANEL_WIDTH = 400;

/** SVG content, `PANEL_WIDTH` wide. */
export interface Drawing {
  markup: Html;
  height: number;
  legend?: [label: string, look: Look][];
}

/** One model's panel of a figure. */
export interface Chart extends Drawing {
  /** Charts of the same name, from several models, become one figure. It is the stem of the figure's files. */
  name: string;
  title: string;
  subtitle?: string;
  /** The numbers that are drawn. */
  rows: CsvRow[];
}

export function chartName(...parts: (string | number | undefined)[]): string {
  return parts.filter((part) => part !== undefined).join('-');
}

/** Plot's marks and axes without its outer element, so that several can share one SVG. */
export function plot(options: Plot.PlotOptions & { height: number }): Drawing {
  const { document } = parseHTML('<html></html>');
  const svg = Plot.plot({ document, width: PANEL_WIDTH, ...options });
  svg.querySelector('style')?.remove();
  return { markup: new Html(printable(svg.innerHTML)), height: options.height };
}

/**
 * A mark drawn with Plot's scales as a few elements, where one for each of thousands of heads would cost too much.
 * The markup is parsed as HTML, so every element needs its end tag.
 */
export function bulkMark(draw: (x: (value: number) => number, y: (value: number) => number) => Html): Plot.Markish {
  return ((_index, scales, _values, _dimensions, { document }) => {
    const group = document.createElementNS('http://www.w3.org/2000/svg', 'g');
    group.innerHTML = draw(scales.x as (value: number) => number, scales.y as (value: number) => number).markup;
    return group;
  }) satisfies Plot.RenderFunction;
}
