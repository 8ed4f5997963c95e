import { basename } from 'node:path';
import { compareRankings, ranked } from '@locos/analysis';
import { type Agreement, badSetting } from '@locos/core';
import { unique } from '@locos/core/internal';
import { type AlignedSources, alignSources, openSource, type Source } from '@locos/heads';
import type { HeadFileOptions } from '../../command-line/commands/heads';
import type { Task } from '../../protocol';
import { formatColumns } from '../../terminal/text';
import type { Output } from '../output';
import { type ConsensusFile, writeConsensus } from './consensus-files';

const DEFAULT_KS = [1, 5, 10, 20, 50, 100];

interface Options extends HeadFileOptions {
  k?: number[];
  consensus?: string;
}

/** They become parts of file names, so they come from the paths and never from what the files say. */
function namesOf(sources: Source[]): string[] {
  const names = sources.map(({ path }) =>
    basename(path)
      .replace(/\.(json|ya?ml|[ct]sv)$/i, '')
      .replace(/[^\p{L}\p{N}._-]+/gu, '_')
      .slice(0, 50),
  );
  return names[0].toLowerCase() === names[1].toLowerCase() ? names.map((name, index) => `${name}-${index + 1}`) : names;
}

function chooseKs({ sources, total }: AlignedSources, asked?: number[]): number[] {
  const [{ path, scores }] = sources.toSorted((a, b) => a.scores.length - b.scores.length);
  // A short list is also compared whole.
  const shortList = scores.length !== total;
  const ks =
    asked ??
    unique(DEFAULT_KS.map((k) => (shortList ? Math.min(k, scores.length) : k))).filter((k) => k <= scores.length);
  if (ks.every((k) => k <= scores.length)) return ks.toSorted((a, b) => a - b);
  throw badSetting('k', `${path} ranks only ${scores.length}. Use a smaller --k.`);
}

const figure = (value: number | null): string => (value === null || Number.isNaN(value) ? '-' : value.toFixed(3));

function describeAgreement({ rankings, common, spearman, kendall, rankBiasedOverlap, overlaps }: Agreement): string[] {
  const rows = overlaps.map(({ k, shared, jaccard, chance, tied }) => [
    `${k}`,
    `${shared}${tied ? '*' : ''}`,
    figure(jaccard),
    figure(chance),
  ]);
  return [
    rankings.join(' against '),
    `Over the ${common} that both rank: Spearman ${figure(spearman)}, Kendall ${figure(kendall)}`,
    `Rank-biased overlap: ${figure(rankBiasedOverlap)}`,
    '',
    formatColumns([['top k', 'shared', 'Jaccard', 'by chance'], ...rows]),
    ...(overlaps.some(({ tied }) => tied)
      ? ['* The top k end among equal scores, so this count is partly arbitrary.']
      : []),
  ];
}

function describeSets(sets: ConsensusFile[] | undefined): string[] {
  if (!sets) return ['Next: add --consensus DIR to write the heads that they share, and those that they do not.'];
  return [
    formatColumns([
      ['top k', 'size', 'file'],
      ...sets.map(({ top, name, size, path }) => [`${top}`, `${size}`, path ?? `(${name} is empty)`]),
    ]),
    '',
    'Next: ablate a whole set with "locos ablate --heads FILE --k SIZE".',
  ];
}

export async function perform({ args, options }: Task<Options>, output: Output): Promise<void> {
  const given = { heads: options.queryHeads, kvHeads: options.kvHeads };
  const aligned = alignSources(await openSource(args[0], given), await openSource(args[1], given));
  const { sources, unit, total, notes } = aligned;
  const rankings = namesOf(sources).map((name, index) => ranked(name, sources[index].scores));
  const ks = chooseKs(aligned, options.k);
  const agreement = compareRankings(rankings[0], rankings[1], total, ks);
  const { consensus: folder, force } = options;
  const sets =
    folder === undefined
      ? undefined
      : await writeConsensus(aligned, rankings, ks, { folder: output.folder(folder), force });
  await output.result({ ...agreement, unit, notes, consensus: sets }, () =>
    [...describeAgreement(agreement), ...notes, '', ...describeSets(sets)].join('\n'),
  );
}
