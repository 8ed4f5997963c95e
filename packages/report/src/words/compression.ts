import { type CacheSaving, groupBy, mean, type StudyResults } from '@locos/core';
import { cacheSavings, metricOf, percent } from '@locos/core/internal';
import { sweepsOf } from '../study/sweeps';
import { capital, counted, formatEstimate, longestPrompt } from './format';
import type { Block } from './summary';

const gigabytes = (bytes: number): string =>
  `${(bytes / 1e9).toLocaleString('en', { maximumSignificantDigits: 2 })} GB`;

/** A row for the full cache, and one for each ranking at each k. The draws of a control are averaged. */
export function savingsTable(results: StudyResults): string[][] | undefined {
  const savings = cacheSavings(results);
  if (savings.length === 0) return undefined;
  const [{ metric, unablated }] = sweepsOf(results);
  const { label, format } = metricOf(metric);
  const named = Object.keys(unablated.groups ?? {});
  const tasks = named.length > 1 ? named : [];
  const scoresOf = (rows: CacheSaving['row'][]): string[] =>
    [undefined, ...tasks].map((task) =>
      format(mean(rows.map(({ metrics, groups }) => Number((task ? groups?.[task] : metrics)?.[metric].mean)))),
    );
  const lines = groupBy(savings, ({ ranking }) => ranking).flatMap((curve) =>
    groupBy(
      curve.toSorted((a, b) => a.ratio - b.ratio),
      ({ row }) => row.k,
    ).map((draws) => {
      const [all, ...byTask] = scoresOf(draws.map(({ row }) => row));
      const [{ ranking, ratio, change }] = draws;
      const saved = mean(draws.map((draw) => draw.saved));
      return [
        ranking,
        percent(ratio),
        percent(saved),
        all,
        draws.length === 1 ? formatEstimate(change, format) : '',
        ...byTask,
      ];
    }),
  );
  const [all, ...byTask] = scoresOf([unablated]);
  return [
    ['Ranking', 'Streaming', 'Cache saved', capital(label), 'Change', ...tasks],
    ['full cache', '0%', '0%', all, '', ...byTask],
    ...lines,
  ];
}

/** How `compress` ends. `best` is the largest saving within `tolerance` points, if there is one. */
export function summariseCompression(results: StudyResults, best: CacheSaving | undefined, tolerance: number): Block[] {
  const [{ metric, unablated, record, label: benchmark }] = sweepsOf(results);
  const { label, format } = metricOf(metric);
  const before = unablated.metrics[metric].mean;
  const tested = counted(longestPrompt(record), 'token');
  const opening = [
    `Streaming on ${benchmark}: ${counted(unablated.n, 'held-out prompt')} of up to ${tested}.`,
    savingsTable(results) ?? [],
  ];
  const within = `within ${counted(tolerance, 'point')}`;
  if (!best) {
    const reason =
      100 * before <= tolerance
        ? `With its full cache the model's ${label} is ${format(before)}, so these prompts cannot show what dropping it costs. Use easier prompts or a larger model.`
        : `No saving that was tried keeps ${label} ${within}. Keep more KV groups, or learn on more prompts.`;
    return [...opening, reason];
  }
  const { ranking, ratio, saved, atFullContext: full, change, row } = best;
  const points = (share: number): string => format(share).replace('%', '');
  const interval =
    change.low === null || change.high === null
      ? 'no interval'
      : `95% interval ${points(change.low)} to ${points(change.high)}`;
  const isUnsure = change.low === null || -100 * change.low > tolerance;
  return [
    ...opening,
    `The largest saving ${within}: by ${ranking}, ${percent(ratio)} of the KV groups can stream. ${capital(label)} is then ${format(row.metrics[metric].mean)}, against ${format(before)} with the full cache: a change of ${points(change.mean)} points (${interval}).` +
      (isUnsure
        ? ' A loss beyond the tolerance is not ruled out; more held-out prompts would narrow the interval.'
        : ''),
    `That saves ${percent(saved)} of the cache at ${tested}. At the model's full context of ${counted(full.tokens, 'token')} it would save ${percent(full.saved)}, or ${gigabytes(full.bytes)} a sequence in 16 bits. The saving was picked on these prompts, which flatters it.`,
  ];
}
