import { join } from 'node:path';
import { allHeads, mean, range, type StoredResults, UserError } from '@locos/core';
import { readResults } from '@locos/runner';
import { describe, expect, test } from 'vitest';
import { FIXTURES } from '../../../tests/support/fixtures';
import { seededRandom } from '../../../tests/support/random';
import { analyse } from './analyse';
import { compareRankings, consensusSets, ranked } from './index';
import { testRows } from './test-rows';

const close = (value: number) => expect.closeTo(value, 6);

function kindOf({ heads, top }) {
  if (top) return 'consensus';
  if (['bottom', 'random', 'layer-matched'].includes(heads)) return 'control';
  return { none: 'unablated', 'no-needle': 'no-needle' }[heads] ?? 'ranking';
}

/** Rows and generations for conditions given as [labels, accuracy of a trial], two trials to a needle. */
function experiment(conditions, { name = undefined, needles = 8, mode = 'query-mean' } = {}) {
  const rows = conditions.map(([labels]) => ({
    kind: kindOf(labels),
    experiment: name,
    k: 0,
    ablated: [],
    mode,
    metrics: {},
    ...labels,
  }));
  const generations = conditions.flatMap(([{ heads, k = 0, seed, top, controlOf }, accuracy]) =>
    range(0, 2 * needles).map((trial) => ({
      experiment: name,
      heads,
      k,
      seed,
      top,
      controlOf,
      id: `t${trial}`,
      cluster: `n${trial % needles}`,
      accuracy: accuracy(trial % needles, trial),
      goldLogProb: accuracy(trial % needles, trial) - 1,
    })),
  );
  return { rows, generations };
}

describe('testRows', () => {
  const conditions = [
    [{ heads: 'none' }, () => 1],
    [{ heads: 'no-needle' }, () => 0],
    [{ heads: 'locos', k: 1 }, (needle) => Number(needle >= 4)],
    [{ heads: 'locos', k: 5 }, () => 0],
    [{ heads: 'wu', k: 5 }, () => 1],
    [{ heads: 'random', k: 5, seed: 1 }, () => 1],
    [{ heads: 'random', k: 5, seed: 2 }, () => 0.5],
    [{ heads: 'bottom', k: 5, controlOf: 'locos' }, () => 1],
  ];
  const { rows, generations } = experiment(conditions);
  const tests = testRows(rows, generations, 'accuracy').map((row) => row.tests);

  test('sets each ranking against the unablated run, its own controls and the other rankings', () => {
    expect(tests.map((own) => own?.map(({ against, metric }) => `${against} ${metric}`))).toEqual([
      undefined,
      undefined,
      ['none accuracy'],
      ['none accuracy', 'random accuracy', 'bottom accuracy', 'wu accuracy'],
      ['none accuracy', 'random accuracy', 'locos accuracy'],
      undefined,
      undefined,
      undefined,
    ]);
  });

  test('counts needles, averages seeds and corrects over k', () => {
    // scipy.stats.t.interval(0.95, 7, -0.5, sem([-1] * 4 + [0] * 4))
    const difference = { mean: -0.5, low: close(-0.946872), high: close(-0.053128) };
    expect(tests[2][0]).toMatchObject({ difference, p: 2 / 16, pAdjusted: 2 / 16 });
    expect(tests[3][0]).toMatchObject({ p: 2 / 256, pAdjusted: 4 / 256 });
    expect(tests[3][3]).toMatchObject({ difference: { mean: -1 }, p: 2 / 256 });
    expect(tests[4][2]).toMatchObject({ difference: { mean: 1 }, p: 2 / 256 });
    expect(tests[4][0]).toMatchObject({ p: 1, pAdjusted: 1 });
  });

  /** Against draws that leave these many of 32 needles right. */
  function againstDraws(own, draws) {
    const leaves = (count) => (needle) => Number(needle < count);
    const drawn = draws.map((count, seed) => [{ heads: 'random', k: 1, seed }, leaves(count)]);
    const all = experiment([[{ heads: 'none' }, () => 1], [{ heads: 'locos', k: 1 }, leaves(own)], ...drawn], {
      needles: 32,
    });
    return testRows(all.rows, all.generations, 'accuracy')[1].tests.find(({ against }) => against === 'random');
  }

  test.each([
    // scipy.stats.ttest_ind([own], draws).pvalue
    [2, [29, 14], 0.3741166],
    [2, [29, 14, 30, 28, 27, 30, 25, 29], 0.003383],
  ])('allows for the spread between draws: %i against %j', (own, draws, p) => {
    const test = againstDraws(own, draws);
    expect(test).toMatchObject({ p: close(p), draws: draws.length });
    expect(test.difference.high < 0).toBe(p < 0.05);
  });

  test('takes no certainty from two draws that tie, and runs no test against one', () => {
    expect(againstDraws(2, [29, 29]).p).toBeGreaterThan(0.01);
    expect(againstDraws(2, [29])).toBeUndefined();
  });

  test('calls a ranking that is itself a random draw significant about one time in twenty', () => {
    const random = seededRandom(19);
    const draw = () => Math.round(20 + 4 * random.normal());
    const ps = range(0, 400).map(() => againstDraws(draw(), range(0, 8).map(draw)).p);
    // 20 are expected, with a standard deviation of 4.4.
    expect(ps.filter((p) => p < 0.05).length).toBeLessThan(29);
  });

  test('tests choice and the log-probability too, where the rows have them', () => {
    const [first, ...rest] = rows;
    const lines = generations.map((line) => ({ ...line, choice: 1 }));
    const { tests } = testRows([{ ...first, metrics: { choice: {}, goldLogProb: {} } }, ...rest], lines, 'accuracy')[2];
    expect(tests.map(({ metric, p }) => [metric, p])).toEqual([
      ['accuracy', 2 / 16],
      ['choice', 1],
      ['goldLogProb', 2 / 16],
    ]);
  });

  test('pairs by trial, whatever the order of the lines', () => {
    const varied = experiment([0, 1].map((k) => [{ heads: k ? 'locos' : 'none', k }, (needle) => needle / 8]));
    const lines = [...varied.generations.slice(0, 16), ...varied.generations.slice(16).reverse()];
    expect(testRows(varied.rows, lines, 'accuracy')[1].tests[0].difference).toEqual({ mean: 0, low: 0, high: 0 });
  });

  test('runs no test on seven needles, and never counts a missing trial as wrong', () => {
    const few = experiment(conditions, { needles: 7 });
    expect(testRows(few.rows, few.generations, 'accuracy')).toEqual(few.rows);
    expect(() => testRows(rows, generations.slice(1), 'accuracy')).toThrow(UserError);
  });
});

const shape = { layers: 2, heads: 4, kvHeads: 2 };
const empty = { run: { shape }, scores: {}, trialScores: {}, terms: {}, rows: [], generations: [] };

/** Rankings given as each trial's scores. */
function detected(rankings: Record<string, number[][]>, clusterOf = String): StoredResults {
  const stored = structuredClone(empty);
  for (const [name, trials] of Object.entries(rankings)) {
    stored.scores[name] = allHeads(shape).map((head, at) => ({ ...head, score: mean(trials.map((row) => row[at])) }));
    stored.trialScores[name] = {
      trials: trials.map((_, trial) => ({ cluster: clusterOf(trial) })),
      matrices: trials.map((row) => Float32Array.from(row)),
    };
  }
  return stored;
}

describe('rankings', () => {
  const steady = range(0, 8).map(() => [8, 7, 1, 2, 6, 3, 4, 0]);
  const keptAt = (stored, k) => analyse(stored).rankings.a.stability.find((point) => point.k === k).kept;

  test('have KV-group means, coverage and the share of other tokens', () => {
    const terms = { a: { 'answer-size': [1, 0, 0, 0, 2, 0, 0, 0], 'other-size': [3, 2, 0, 0, 0, 0, 0, 0] } };
    const { groups, coverage, otherTokenShare } = analyse({ ...detected({ a: steady }), terms }).rankings.a;
    expect(groups.map(({ layer, head, score }) => [layer, head, score])).toEqual([
      [0, 0, 7.5],
      [0, 1, 1.5],
      [1, 0, 4.5],
      [1, 1, 2],
    ]);
    expect(coverage.map(Object.values)).toEqual([
      [1, 1, 1],
      [2, 1, 0.5],
      [5, 3, 0.75],
    ]);
    expect(otherTokenShare.map(Object.values)).toEqual([
      ['0-0', 0.75],
      ['0-1', 1],
      ['1-0', 0],
    ]);
  });

  test('are stable where every needle agrees, at each k that was ablated too', () => {
    const stored = { ...detected({ a: steady }), rows: [{ heads: 'a', k: 3 }] };
    expect(keptAt(stored, 3)).toEqual({ mean: 1, low: 1, high: 1 });
    expect(analyse(detected({ a: steady }, () => 'one')).rankings.a.stability).toEqual([]);
  });

  test.each([8, 64, 640])(
    'lose a head that one needle of %i put first as often as that needle is not drawn',
    (needles) => {
      const trials = range(0, 3 * needles).map((trial) => [trial % needles ? 0 : 1e5, 1, 0, 0, 0, 0, 0, 0]);
      const {
        mean: kept,
        low,
        high,
      } = keptAt(
        detected({ a: trials }, (trial) => String(trial % needles)),
        1,
      );
      // 1 - (1 - 1/n)^n is from 0.63 to 0.66, against 0.95 if its three trials were drawn apart.
      expect(Math.abs(kept - 0.645)).toBeLessThan(0.1);
      expect([low, high]).toEqual([0, 1]);
    },
  );

  test('are not called stable, or alike, for heads that tie at zero', () => {
    const zeros = range(0, 8).map(() => range(0, 8).map(() => 0));
    const stored = detected({ a: zeros, b: zeros });
    expect(Math.abs(keptAt(stored, 2).mean - 2 / 8)).toBeLessThan(0.07);
    const [{ spearman, overlaps }] = analyse(stored).agreement;
    expect([spearman, overlaps[0].tied]).toEqual([null, true]);
    expect(overlaps[0].resampled.mean).toBeLessThan(0.25);
  });

  test('from the same needles are resampled together', () => {
    const { normal } = seededRandom(7);
    const noisy = range(0, 8).map(() => range(0, 8).map(normal));
    const stored = detected({ a: noisy, b: noisy });
    expect(keptAt(stored, 2).mean).toBeLessThan(0.9);
    expect(analyse(stored).agreement[0].overlaps[1].resampled).toEqual({ mean: 1, low: 1, high: 1 });
    expect(analyse(stored)).toEqual(analyse(stored));
  });

  test('are compared and cut into consensus sets', () => {
    const { scores } = detected({ a: [[8, 7, 6, 5, 4, 3, 2, 1]], b: [[8, 6, 7, 5, 4, 3, 2, 1]] });
    const [a, b] = [ranked('a', scores.a), ranked('b', scores.b)];
    expect(compareRankings(a, b, 8, [2, 9])).toEqual({
      rankings: ['a', 'b'],
      common: 8,
      spearman: close(1 - (6 * 2) / (8 * 63)),
      kendall: close(26 / 28),
      rankBiasedOverlap: close(1 - 0.1 * 0.9 * 0.5),
      overlaps: [{ k: 2, shared: 1, jaccard: 1 / 3, chance: close(2 / 14) }],
    });
    const sets = consensusSets(a, b, 2).map(({ name, heads }) => [name, heads.map(({ head }) => head)]);
    expect(sets).toEqual([
      ['a&b', [0]],
      ['a-not-b', [1]],
      ['b-not-a', [2]],
    ]);
  });
});

describe('damage', () => {
  const sweep = (none, ...levels) => [
    [{ heads: 'none' }, none],
    ...levels.map((level, at) => [{ heads: 'locos', k: at + 1 }, level]),
  ];
  function study(main, role, conditions, options = {}) {
    const parts = [experiment(main), experiment(conditions, { name: 'other', ...options })];
    return analyse({
      ...empty,
      run: { shape, evaluation: { role: 'non-literal' }, experiments: { other: { evaluation: { role } } } },
      rows: parts.flatMap(({ rows }) => rows),
      generations: parts.flatMap(({ generations }) => generations),
    });
  }
  const main = sweep(
    () => 0.8,
    () => 0.6,
    () => 0.2,
    () => 0,
  );

  test('to retrieval less that to the control is the dissociation score, best at the smallest k of a tie', () => {
    const [found] = study(
      main,
      'control',
      sweep(
        () => 0.5,
        () => 0.55,
        () => 0.5,
        () => 0.375,
      ),
    ).dissociation;
    expect(found).toMatchObject({ heads: 'locos', experiments: [undefined, 'other'], bestK: 2 });
    expect(found.points.map(({ score, control }) => [score.mean, control.mean])).toEqual(
      [
        [0.35, 0.55],
        [0.75, 0.5],
        [0.75, 0.375],
      ].map((pair) => pair.map(close)),
    );
  });

  test('has an interval that is paired, and counts needles', () => {
    const halved = sweep(
      (needle) => (needle + 1) / 8,
      (needle) => (needle + 1) / 16,
    );
    const [{ points }] = study(
      halved,
      'literal',
      sweep(
        () => 1,
        (needle) => Number(needle >= 4),
      ),
    ).damage;
    expect(points[0].nonLiteral).toEqual({ mean: 0.5, low: 0.5, high: 0.5 });
    expect(points[0].literal).toEqual({ mean: 0.5, low: close(0.053128), high: close(0.946872) });
  });

  test('is averaged over seeds, and keeps consensus sets of one size apart', () => {
    const conditions = [
      ...sweep(() => 1),
      ...[1, 2].map((seed) => [{ heads: 'random', k: 2, seed }, () => seed / 4]),
      ...[10, 20].map((top) => [{ heads: 'a&b', k: 2, top }, () => top / 40]),
    ];
    const { damage } = study(conditions, 'literal', conditions);
    expect(damage.map(({ points }) => points.map(({ top, literal }) => [top, literal.mean]))).toEqual([
      [[undefined, 0.625]],
      [
        [10, 0.75],
        [20, 0.5],
      ],
    ]);
  });

  test('is not compared across modes or sets of heads, nor with a score of nothing', () => {
    const otherHeads = main.map(([labels, level]) => [{ ...labels, ablated: ['0-0'] }, level]);
    expect(study(main, 'control', main, { mode: 'output-zero' }).dissociation).toEqual([]);
    expect(study(main, 'control', otherHeads).dissociation).toEqual([]);
    expect(
      study(
        main,
        'control',
        sweep(
          () => 0,
          () => 0,
        ),
      ).dissociation,
    ).toEqual([]);
  });
});

test('results of format 1 are analysed', async () => {
  const { analysis } = await readResults(join(FIXTURES, 'results-format-1'));
  expect(analysis.rankings.locos.stability.map(({ k }) => k)).toEqual([1, 2, 5, 10]);
  expect(analysis.rankings.locos.groups[0].score).toBeCloseTo((-0.002569395 - 0.002886948) / 2, 8);
});
