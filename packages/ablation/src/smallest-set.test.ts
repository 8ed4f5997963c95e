import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { smallestSet } from './smallest-set';

const upTo = (count) => [...Array(count).keys()];

test('it finds the few that matter, wherever they are ranked', async () => {
  const needed = [2, 11, 29];
  expect(await smallestSet(upTo(30), async (set) => needed.every((one) => set.includes(one)))).toEqual(needed);
  expect(await smallestSet(upTo(29), async (set) => needed.every((one) => set.includes(one)))).toBeUndefined();
});

test('what it finds suffices and has nothing to spare, even where members cancel', async () => {
  const weights = fc.array(fc.integer({ min: -4, max: 6 }), { minLength: 1, maxLength: 20 });
  const property = fc.asyncProperty(weights, async (weight) => {
    const suffices = (set) => set.reduce((total, one) => total + weight[one], 0) >= 8;
    const found = await smallestSet(upTo(weight.length), async (set) => suffices(set));
    expect(suffices(found ?? upTo(weight.length))).toBe(found !== undefined);
    for (const member of found ?? []) expect(suffices(found.filter((other) => other !== member))).toBe(false);
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});
