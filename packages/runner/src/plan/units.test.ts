import { range } from '@locos/core';
import { expect, test } from 'vitest';
import { groupIntoUnits } from './units';

test('units that compute their prefix anew are ten times as long as it', () => {
  const prefix = range(0, 400);
  const item = { decoding: { stop: 'line' } };
  // Each has 800 tokens of its own.
  const trials = range(0, 10).map((needleAt) => ({
    ...{ item, prefix, needleAt, cell: {}, length: needleAt + 800 },
    build: () => ({ item, tokens: [needleAt] }),
  }));
  const sizes = (options) => groupIntoUnits(trials, options).map((unit) => unit.trials.length);
  expect([sizes(), sizes({ keepsPrefix: false })]).toEqual([
    [2, 2, 2, 2, 2],
    [5, 5],
  ]);
});
