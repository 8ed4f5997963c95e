import { badSetting, type HeadScore } from '@locos/core';
import { inLayerOrder } from '@locos/core/internal';
import { expandGroups } from '../check-fit';
import { scoresGroups } from '../head-file';
import { groupingOf, type Source } from '../source';

export interface ExportOptions {
  /** How many heads a format without scores lists. */
  top?: number;
  /** How a KV group's score is made from its heads'. */
  fold?: 'mean' | 'max';
  /** The model's hub id, in place of the one that the file names. */
  model?: string;
  /** What a pattern was tested with. `ratio` is the share of KV groups that streamed. */
  tested?: { sink: number; recent: number; ratio: number };
}

export interface Export {
  /** The text of one file, or those of a folder's files by name. */
  content: string | Record<string, string>;
  notes?: string[];
}

export type Exporter = (source: Source, options: ExportOptions) => Export;

export function asQueryHeads(source: Source): Source {
  if (!scoresGroups(source)) return source;
  return {
    ...source,
    meta: { ...source.meta, unit: undefined },
    scores: expandGroups(source.scores, groupingOf(source)),
  };
}

/** For formats in which a score's place says whose it is. */
export function wholeGrid(source: Source): HeadScore[] {
  const { path, scores, shape } = source;
  const columns = scoresGroups(source) ? shape.kvHeads : shape.heads;
  if (shape.layers && columns && scores.length === shape.layers * columns) return inLayerOrder(scores);
  throw badSetting(
    'format',
    `This format needs a score for every head, and ${path} has only ${scores.length}. Export a file that ` +
      '"locos detect" wrote, or choose another `format`.',
  );
}
