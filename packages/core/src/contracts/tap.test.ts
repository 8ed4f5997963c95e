import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createReading, reduceKeys } from './tap';

function reduce(row: number[], visible, keys) {
  const reading = createReading({ site: 'pattern', positions: [row.length - 1], keys }, { layers: 1, heads: 1 });
  reduceKeys(Float32Array.from(row), visible, keys, reading, 0);
  return reading;
}

test('sums count only visible keys', () => {
  const groups = [
    [
      [0, 2],
      [3, 4],
    ],
    [[0, Infinity]],
  ];
  expect([...reduce([1, 2, 4, 8, 16], [1, 5], { kind: 'sum', groups }).values]).toEqual([10, 30]);
});

test('the top keys are those of a stable sort', () => {
  const property = fc.property(
    fc.array(fc.integer({ min: -3, max: 3 }), { minLength: 1 }),
    fc.integer({ min: 1, max: 5 }),
    (row, count) => {
      const sorted = [...row.keys()].sort((a, b) => row[b] - row[a]);
      const { positions } = reduce(row, [0, row.length], { kind: 'top', count });
      expect([...positions]).toEqual([...sorted, -1, -1, -1, -1].slice(0, count));
    },
  );
  fc.assert(property, { seed: 1 });
});
