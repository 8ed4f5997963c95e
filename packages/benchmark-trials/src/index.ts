import { type Benchmark, defineBenchmark, UserError } from '@locos/core';
import { takeSide } from '@locos/haystack';
import { judgeAnswer } from '@locos/metrics';
import { readRows } from './read-rows';
import { rowToItem } from './row-to-item';

export function trials(): Benchmark {
  return defineBenchmark({
    name: 'trials',
    description: 'Your own trials, as text or tokens, in JSON Lines, a JSON array, CSV or TSV',
    gridded: false,
    usedWhole: true,
    async load({ data, side }) {
      if (!data) throw new UserError('The trials benchmark needs your file. Name it with --data.');
      const rows = await readRows(data);
      const items = rows.map(rowToItem);
      const seen = new Set<string>();
      for (const [index, { id }] of items.entries()) {
        if (seen.has(id)) throw new UserError(`${rows[index].where} repeats the id "${id}". Give each row its own.`);
        seen.add(id);
      }
      return takeSide(items, side);
    },
    judge: judgeAnswer,
  });
}
