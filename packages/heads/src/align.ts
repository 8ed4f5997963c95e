import { foldIntoGroups } from '@locos/core/internal';
import { modelsDiffer } from './check-fit';
import { KV_GROUP, scoresGroups } from './head-file';
import { groupingOf, type Source, withShape } from './source';

/** Two files whose scores count the same things. */
export interface AlignedSources {
  sources: [Source, Source];
  unit: 'head' | typeof KV_GROUP;
  /** How many of those the model has, where either file shows it. */
  total?: number;
  notes: string[];
}

function asGroups(source: Source): Source {
  if (scoresGroups(source)) return { ...source, note: undefined };
  return {
    ...source,
    meta: { ...source.meta, unit: KV_GROUP },
    scores: foldIntoGroups(source.scores, groupingOf(source)),
    note: `The other file scores KV groups, so the heads of ${source.path} are averaged into theirs.`,
  };
}

/** Refuses files about models of different sizes. If either scores KV groups, both then do. */
export function alignSources(a: Source, b: Source): AlignedSources {
  const fitted = [withShape(a, b.shape, b.path), withShape(b, a.shape, a.path)];
  const grouped = fitted.some(scoresGroups);
  const [first, second] = grouped ? fitted.map(asGroups) : fitted;
  const { layers, heads, kvHeads } = first.shape;
  const columns = grouped ? kvHeads : heads;
  const otherModel = modelsDiffer(a.meta, b.meta) ? 'The files were made with different models.' : undefined;
  return {
    sources: [first, second],
    unit: grouped ? KV_GROUP : 'head',
    total: layers && columns && layers * columns,
    notes: [first.note, second.note, otherModel].filter((note) => note !== undefined),
  };
}
