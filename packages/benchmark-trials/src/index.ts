import { type Benchmark, defineBenchmark, UserError } from '@locos/core';
import { takeSide } from '@locos/haystack';
import { judgeAnswer } from '@locos/metrics';
import { assertUniqueIds, readRows } from '@locos/records';
import { rowToItem } from './row-to-item';

const KIND = { name: 'trials', columns: ['context', 'needle', 'question', 'answer'], otherColumns: ['tokens'] };

export function trials(): Benchmark {
  return defineBenchmark({
    name: 'trials',
    description: 'Your own trials, as text or tokens, in JSON Lines, JSON, CSV, TSV or Parquet',
    gridded: false,
    usedWhole: true,
    async load({ data, side }) {
      if (!data) throw new UserError('The trials benchmark needs your file. Name it with --data.');
      const rows = await readRows(data, KIND);
      const items = rows.map(rowToItem);
      assertUniqueIds(items, rows);
      return takeSide(items, side);
    },
    judge: judgeAnswer,
  });
}
