import { allHeads, formatHead, rankHeads } from '@locos/core';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { CONTROL_RULES } from './controls';
import { layerMatchedHeads, randomHeads } from './selection';

const grid = { layers: 6, heads: 4 };

test('heads tied at zero are not taken from the first layers', () => {
  const scores = allHeads({ layers: 30, heads: 10 }).map((head, index) => ({ ...head, score: Number(index === 123) }));
  const [best, ...tied] = rankHeads(scores).slice(0, 11);
  expect(formatHead(best)).toBe('12-3');
  expect(new Set(tied.map(({ layer }) => layer)).size).toBeGreaterThan(5);
  expect(rankHeads(scores.toReversed())).toEqual(rankHeads(scores));
});

test('random sets are nested across k and differ by seed', () => {
  expect(randomHeads(grid, 10, 1).slice(0, 5)).toEqual(randomHeads(grid, 5, 1));
  expect(randomHeads(grid, 5, 2)).not.toEqual(randomHeads(grid, 5, 1));
});

test('a layer-matched set has the same layers, and avoids the chosen heads where it can', () => {
  const property = fc.property(fc.shuffledSubarray(allHeads(grid)), fc.nat(), (chosen, seed) => {
    const matched = layerMatchedHeads(grid, chosen, seed);
    expect(matched.map(({ layer }) => layer)).toEqual(chosen.map(({ layer }) => layer));
    expect(new Set(matched.map(formatHead)).size).toBe(chosen.length);
    for (let layer = 0; layer < grid.layers; layer++) {
      const inLayer = chosen.filter((head) => head.layer === layer).map(formatHead);
      const shared = matched.filter((head) => inLayer.includes(formatHead(head)));
      expect(shared.length).toBe(Math.max(0, 2 * inLayer.length - grid.heads));
    }
  });
  fc.assert(property, { seed: 1 });
});

test('bottom-k takes the most negative scores', () => {
  const heads = rankHeads(allHeads(grid).map((head, index) => ({ ...head, score: 10 - index })));
  expect(CONTROL_RULES.bottom.pick({ grid, ranking: heads, k: 2, seed: 0 }).map(formatHead)).toEqual(['5-2', '5-3']);
});
