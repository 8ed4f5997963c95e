import { chunks } from '@locos/core/internal';
import { type Chart, chartName } from '../charts/chart';
import { drawLines, type Line, type LineAxes } from '../charts/lines';

/** More bands than this, beside the first, cannot be read. */
const LINES_BESIDE_FIRST = 4;

export const K_AXIS = 'Heads ablated (k)';

type Caption = Pick<Chart, 'name' | 'title' | 'subtitle'>;

export function lineChart(about: Caption, lines: Line[], axes: LineAxes): Chart {
  const rows = [
    ...(axes.start ? [{ series: 'none', k: 0, ...axes.start }] : []),
    ...lines.flatMap(({ name, points }) => points.map((point) => ({ series: name, ...point }))),
    ...(axes.levels ?? []).map(([series, mean]) => ({ series, mean })),
  ];
  return { ...about, ...drawLines(lines, axes), rows };
}

/** As many charts as the lines need. The first line is in all of them. */
export function lineCharts(about: Caption, [first, ...rest]: Line[], axes: LineAxes): Chart[] {
  return (rest.length > 0 ? chunks(rest, LINES_BESIDE_FIRST) : [[]]).map((others, part) =>
    lineChart({ ...about, name: chartName(about.name, part > 0 ? part + 1 : undefined) }, [first, ...others], axes),
  );
}
