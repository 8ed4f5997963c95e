import { type AblationRow, type Estimate, groupBy, mean, type StudyResults } from '@locos/core';
import { cacheSavings, metricOf } from '@locos/core/internal';
import { type Chart, chartName } from '../charts/chart';
import type { Palette } from '../charts/palette';
import { pool, sweepsOf } from '../study/sweeps';
import { capital, counted, longestPrompt } from '../words/format';
import { lineCharts } from './line-charts';

/** The main metric against the cache that is saved: over all prompts, and then for each task. */
export function compressionCharts(results: StudyResults, palette: Palette): Chart[] {
  const savings = cacheSavings(results);
  if (savings.length === 0) return [];
  const [{ metric, unablated, label, record }] = sweepsOf(results);
  const { label: name, format } = metricOf(metric);
  const tasks = Object.keys(unablated.groups ?? {});
  return [undefined, ...(tasks.length > 1 ? tasks : [])].flatMap((task) => {
    const estimateOf = ({ metrics, groups }: AblationRow): Estimate =>
      (task ? groups?.[task] : metrics)?.[metric] as Estimate;
    const lines = groupBy(savings, ({ ranking }) => ranking).map((curve) => ({
      name: curve[0].ranking,
      look: palette(curve[0].ranking),
      points: groupBy(curve, ({ row }) => row.k)
        .map((draws) => ({
          k: Math.round(100 * mean(draws.map(({ saved }) => saved))),
          ...pool(draws.map(({ row }) => estimateOf(row))),
        }))
        .sort((a, b) => a.k - b.k),
    }));
    return lineCharts(
      {
        name: chartName('cache-saved', task),
        title: `${capital(name)} on ${task ?? label}`,
        subtitle: 'Bands are 95% intervals.',
      },
      lines,
      {
        x: `Cache saved at ${counted(longestPrompt(record), 'token')} (%)`,
        start: estimateOf(unablated),
        format,
        include: [0, 1],
      },
    );
  });
}
