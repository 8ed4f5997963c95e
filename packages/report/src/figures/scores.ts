import { type HeadScore, range, type StudyResults } from '@locos/core';
import { ascending } from '@locos/core/internal';
import * as Plot from '@observablehq/plot';
import { type Chart, chartName, plot } from '../charts/chart';
import { drawHeatmap } from '../charts/heatmap';
import type { Palette } from '../charts/palette';
import { ranked, rankingsOf, TOP } from '../study/rankings';

/** A curve through this many ranks from each end, spaced as the axis is, looks like one through them all. */
const RANKS_DRAWN = 80;

const scoreRow = ({ layer, head, score, interval }: HeadScore): Record<string, number | undefined> => ({
  layer,
  head,
  score,
  low: interval?.[0],
  high: interval?.[1],
});

export function heatmapCharts(results: StudyResults): Chart[] {
  return rankingsOf(results).map((ranking) => ({
    name: chartName('heatmap', ranking),
    title: `Head scores: ${ranking}`,
    subtitle: `The best ${TOP} above zero are outlined.`,
    rows: results.scores[ranking].map(scoreRow),
    ...drawHeatmap(results.scores[ranking], { grid: results.run.shape, columns: 'heads', ranking }),
  }));
}

/** Only where heads share keys and values: otherwise a group is a head. */
export function groupCharts(results: StudyResults): Chart[] {
  const { layers, heads, kvHeads } = results.run.shape;
  return rankingsOf(results).flatMap((ranking) => {
    const { groups = [], coverage = [] } = results.analysis.rankings[ranking] ?? {};
    if (kvHeads === heads || groups.length === 0) return [];
    const spread = coverage.findLast(({ k }) => k <= TOP);
    return {
      name: chartName('kv-groups', ranking),
      title: `KV-group scores: ${ranking}`,
      subtitle: `The best ${TOP} are outlined.${spread ? ` The top ${spread.k} heads lie in ${spread.groups} groups.` : ''}`,
      rows: groups.map(scoreRow).map(({ layer, head, ...rest }) => ({ layer, group: head, ...rest })),
      ...drawHeatmap(groups, { grid: { layers, heads: kvHeads }, columns: 'groups', ranking }),
    };
  });
}

export function distributionCharts(results: StudyResults, palette: Palette): Chart[] {
  return rankingsOf(results).map((ranking) => {
    const order = ranked(results.scores[ranking]);
    const fromTop = range(0, RANKS_DRAWN + 1).map((step) => Math.round(order.length ** (step / RANKS_DRAWN)));
    const rows = ascending([...fromTop, ...fromTop.map((rank) => order.length + 1 - rank)]).map((rank) => ({
      rank,
      ...scoreRow(order[rank - 1]),
    }));
    const { colour } = palette(ranking);
    return {
      name: chartName('distribution', ranking),
      title: `Score distribution: ${ranking}`,
      subtitle: 'All heads, best first, with 95% intervals.',
      rows,
      ...plot({
        height: 220,
        marginTop: 12,
        marginLeft: 52,
        marginBottom: 38,
        x: {
          type: 'log',
          label: 'Rank',
          labelAnchor: 'center',
          labelArrow: 'none',
          ticks: 4,
          tickFormat: 'd',
          inset: 6,
        },
        y: { grid: true, label: null, nice: true, ticks: 5 },
        marks: [
          Plot.ruleY([0]),
          Plot.areaY(rows, { x: 'rank', y1: 'low', y2: 'high', fill: colour, fillOpacity: 0.2 }),
          Plot.line(rows, { x: 'rank', y: 'score', stroke: colour }),
          Plot.dot(rows.slice(0, TOP), { x: 'rank', y: 'score', fill: colour }),
        ],
      }),
    };
  });
}
