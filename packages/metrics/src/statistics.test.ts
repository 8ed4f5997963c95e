import { range, sum } from '@locos/core';
import { describe, expect, test } from 'vitest';
import { FIXTURES, readJson } from '../../../tests/support/fixtures';
import { clusteredMean, clusteredShare, kendall, rankBiasedOverlap, spearman } from './index';
import { sharedByDepth } from './rank-agreement';
import { holm, signFlipTest } from './significance';

const expected = readJson(FIXTURES, 'significance.json');
const alone = (values: number[]) => values.map((_, index) => String(index));
const repeat = (value: number, count: number) => range(0, count).map(() => value);

test('unequal clusters get the interval of the matrix formula', () => {
  const { values, clusters, interval } = expected.unequal;
  const { low, high } = clusteredMean(values, clusters);
  expect([low, high]).toEqual(interval.map((bound) => expect.closeTo(bound, 9)));
});

test('a share of nothing or of everything still has a width', () => {
  // Clopper and Pearson's bound for 0 of 10.
  expect(clusteredShare(repeat(0, 10), alone(repeat(0, 10)))).toEqual({
    mean: 0,
    low: 0,
    high: expect.closeTo(0.3085, 4),
  });
  expect(clusteredShare(repeat(1, 10), alone(repeat(1, 10)))).toEqual({
    mean: 1,
    low: expect.closeTo(0.6915, 4),
    high: 1,
  });
  expect(clusteredShare([0, 1], ['a', 'a'])).toEqual({ mean: 0.5, low: null, high: null });
});

describe('the sign-flip test', () => {
  test("is SciPy's permutation test", () => {
    for (const { totals, p } of expected.exact) expect(signFlipTest(totals, alone(totals))).toBeCloseTo(p, 12);
    const { totals, p } = expected.sampled;
    expect(Math.abs(signFlipTest(totals, alone(totals)) - p)).toBeLessThan(0.01);
  });

  test('counts clusters, not trials, where all lose the same', () => {
    const clusters = range(0, 800).map((trial) => String(trial % 8));
    expect(signFlipTest(repeat(-0.1, 800), clusters)).toBe(2 / 256);
    expect(signFlipTest(repeat(-1, 10_000), alone(repeat(0, 10_000)))).toBeGreaterThan(0);
  });

  test('finds nothing in no change, or in rounding', () => {
    expect(signFlipTest(repeat(0, 8), alone(repeat(0, 8)))).toBe(1);
    const cancelling = range(0, 8).flatMap(() => [0.1, 0.2, -0.3]);
    expect(sum(cancelling)).not.toBe(0);
    expect(
      signFlipTest(
        cancelling,
        range(0, 24).map((trial) => String(Math.floor(trial / 3))),
      ),
    ).toBe(1);
  });
});

test("Holm's correction steps down and never decreases", () => {
  expect(holm([0.04, 0.01, 0.03, 0.6, 0.7])).toEqual([0.12, 0.05, 0.12, 1, 1]);
});

test("rank correlations are SciPy's, ties included", () => {
  for (const { a, b, ...scipy } of expected.correlations) {
    expect(spearman(a, b)).toBeCloseTo(scipy.spearman, 12);
    expect(kendall(a, b)).toBeCloseTo(scipy.kendall, 12);
  }
  for (const correlate of [spearman, kendall])
    expect([correlate([1, 1], [1, 2]), correlate([], [])]).toEqual([null, null]);
});

test('rank-biased overlap weighs each depth', () => {
  const shared = sharedByDepth([...'abc'], [...'bad']);
  expect(shared).toEqual([0, 2, 2]);
  expect(rankBiasedOverlap(shared)).toBeCloseTo(0.1 * (0 + 0.9 + 0.81 * (2 / 3)) + 0.729 * (2 / 3), 12);
});
