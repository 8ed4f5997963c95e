import { join } from 'node:path';
import { consensusSets, type Ranked } from '@locos/analysis';
import { UserError } from '@locos/core';
import type { OutputFolder } from '@locos/core/internal';
import { type AlignedSources, saveFiles } from '@locos/heads';
import { formatHeadSet } from '@locos/heads/internal';

export interface ConsensusFile {
  name: string;
  top: number;
  size: number;
  /** Null for an empty set, which is not written. */
  path: string | null;
}

export async function writeConsensus(
  { sources, unit }: AlignedSources,
  [a, b]: Ranked[],
  tops: number[],
  { folder, force }: { folder: OutputFolder; force?: boolean },
): Promise<ConsensusFile[]> {
  if (unit !== 'head') {
    throw new UserError(
      'A consensus set holds query heads. Convert the KV groups first, with "locos export --format locos".',
    );
  }
  const files = new Map<string, string>();
  const sets = tops.flatMap((top) =>
    consensusSets(a, b, top).map(({ name, heads }) => {
      const path = heads.length > 0 ? join(folder.path, `${name.replace('&', '-and-')}.top${top}.json`) : null;
      if (path) files.set(path, formatHeadSet(heads, sources, { scorer: name, top }));
      return { name, top, size: heads.length, path };
    }),
  );
  await saveFiles(files, force, folder);
  return sets;
}
