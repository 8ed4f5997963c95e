import { type Benchmark, badSetting, defineBenchmark } from '@locos/core';
import { takeSide } from '@locos/haystack';
import { judgeAnswer } from '@locos/metrics';
import { readTrials } from './read-trials';

export function trials(): Benchmark {
  return defineBenchmark({
    name: 'trials',
    description: 'Your own trials, as text or tokens, in JSON Lines, JSON, CSV, TSV or Parquet',
    revision: 2,
    gridded: false,
    usedWhole: true,
    async load({ data, side, onNote }) {
      if (!data) throw badSetting('data', 'The trials benchmark needs your file. Name it with `data`.');
      const { items, notes } = await readTrials(data);
      for (const note of notes) onNote?.(note);
      return takeSide(items, side);
    },
    judge: judgeAnswer,
  });
}
