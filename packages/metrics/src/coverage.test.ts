import { type Estimate, mean, range } from '@locos/core';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../tests/support/random';
import { clusteredMean, clusteredRatio, clusteredShare, independentDifference } from './index';
import { signFlipTest } from './significance';

const RUNS = 3000;
const LAYOUTS = {
  '8 equal': range(0, 8).map(() => 10),
  '16 equal': range(0, 16).map(() => 10),
  '8 unequal': [2, 4, 6, 8, 12, 16, 24, 40],
  '40 unequal': range(0, 5).flatMap(() => [1, 2, 2, 3, 4, 6, 9, 13]),
};

describe.each(Object.entries(LAYOUTS))('with %s clusters', (layout, sizes) => {
  const clusters = sizes.flatMap((size, cluster) => range(0, size).map(() => String(cluster)));

  function simulate(happens) {
    const { normal, uniform } = seededRandom(20_240_229);
    const draw = (ofCluster, ofTrial) => {
      const effects = sizes.map(ofCluster);
      return clusters.map((cluster) => ofTrial(effects[Number(cluster)]));
    };
    const data = {
      continuous: () => draw(normal, (effect) => effect + normal()),
      // Each cluster's own rate is beta distributed, with the mean `rate`.
      binary: (rate) =>
        draw(
          () => uniform() ** (1 / rate - 1),
          (own) => Number(uniform() < own),
        ),
    };
    return mean(range(0, RUNS).map(() => Number(happens(data))));
  }
  const holds = ({ low, high }: Estimate, truth: number) => low <= truth && truth <= high;
  const keptShare = ({ binary }, share) => {
    const before = binary(0.8);
    return clusteredRatio(
      binary(share).map((kept, trial) => kept * before[trial]),
      before,
      clusters,
    );
  };

  test.each([
    ['a continuous mean', ({ continuous }) => holds(clusteredMean(continuous(), clusters), 0)],
    ['an accuracy of 0.5', ({ binary }) => holds(clusteredShare(binary(0.5), clusters), 0.5)],
    ['an accuracy of 0.8', ({ binary }) => holds(clusteredShare(binary(0.8), clusters), 0.8)],
    [
      'a change in accuracy',
      ({ binary }) => {
        const before = binary(0.8);
        return holds(
          clusteredMean(
            binary(0.5).map((after, trial) => after - before[trial]),
            clusters,
          ),
          -0.3,
        );
      },
    ],
    ['a ratio', (data) => holds(keptShare(data, 0.5), 0.5)],
    [
      'a difference of ratios',
      (data) => holds(independentDifference(keptShare(data, 0.5), keptShare(data, 0.9)), -0.4),
    ],
  ])('the interval of %s covers the truth about 95 times in 100', (name, covers) => {
    const coverage = simulate(covers);
    // The one known shortfall, which docs/analyses.md states.
    expect(coverage).toBeGreaterThanOrEqual(layout === '8 unequal' && name === 'a ratio' ? 0.92 : 0.93);
    expect(coverage).toBeLessThanOrEqual(0.97);
  });

  test.each([
    ['continuous', ({ continuous }) => continuous()],
    [
      'binary',
      ({ binary }) => {
        const before = binary(0.7);
        return binary(0.7).map((after, trial) => after - before[trial]);
      },
    ],
  ])('the test holds its level on %s differences', (_, differences) => {
    const level = simulate((data) => signFlipTest(differences(data), clusters) <= 0.05);
    // 0.06 is two and a half standard errors of the simulation above 0.05.
    expect(level).toBeLessThanOrEqual(0.06);
    expect(level).toBeGreaterThan(0.01);
  });
});
