import { formatHead, groupBy, type HeadScore, rankHeads, UserError } from '@locos/core';
import { inLayerOrder } from '@locos/core/internal';
import { byHead, formatHeadFile } from '../head-file';
import { metaOf } from '../source';
import { type Exporter, wholeGrid } from './export';

/** Most consumers parse only a file's first line. */
const oneLine = (value: unknown): string => `${JSON.stringify(value)}\n`;
const flat = (scores: HeadScore[]): string => oneLine(byHead(scores, ({ score }) => [score]));

export const exportEnvelope: Exporter = (source) => ({
  content: formatHeadFile({ meta: metaOf(source), scores: inLayerOrder(source.scores) }),
});

export const exportWu: Exporter = ({ scores }) => ({ content: flat(inLayerOrder(scores)) });

/** HeadKV shares out the cache in proportion to the scores. */
export const exportHeadKv: Exporter = (source) => {
  const scores = wholeGrid(source);
  if (!scores.some(({ score }) => score > 0)) {
    throw new UserError(
      `HeadKV divides by the sum of the scores, and ${source.path} has none above zero. Export another file.`,
    );
  }
  const negative = scores.filter(({ score }) => score < 0).length;
  return {
    content: flat(scores.map((head) => ({ ...head, score: Math.max(0, head.score) }))),
    notes: negative > 0 ? [`${negative} negative scores are written as 0, since HeadKV makes budgets of them.`] : [],
  };
};

export const exportPairs: Exporter = ({ scores }) => ({
  content: oneLine(rankHeads(scores).map((head) => [formatHead(head), head.score])),
});

export const exportCompressKv: Exporter = (source) => {
  const layers = groupBy(rankHeads(wholeGrid(source)), ({ layer }) => layer);
  return {
    content: oneLine(Object.fromEntries(layers.map((heads) => [heads[0].layer, heads.map(({ head }) => head)]))),
  };
};

/** Numbers alone: a spreadsheet would take "12-3" for a date, and a name from the file might be a formula. */
export const exportCsv: Exporter = ({ scores }) => {
  const rows = rankHeads(scores).map(({ layer, head, score, interval }, place) => [
    place + 1,
    layer,
    head,
    score,
    interval?.[0],
    interval?.[1],
  ]);
  return { content: ['rank,layer,head,score,low,high', ...rows].map((row) => `${row}\n`).join('') };
};
