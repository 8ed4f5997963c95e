import { type AblationRow, type Generation, groupBy, type PairedTest, unique } from '@locos/core';
import { clampEstimate, clusteredMean, ENOUGH_CLUSTERS, holm, signFlipTest } from '@locos/metrics';
import { isAblation, isUnablated, pairOutcomes } from './outcomes';

const LOG_PROB = 'goldLogProb';

const CONTROLS = ['bottom', 'random', 'layer-matched'];

/** The unablated run, then each control that `row` is matched by, as the rows of its seeds. */
function rivalsOf(row: AblationRow, rows: readonly AblationRow[]): AblationRow[][] {
  const matches = ({ heads, k, controlOf }: AblationRow): boolean =>
    k === row.k && (heads === 'random' || controlOf === row.heads);
  return groupBy([...rows.filter(isUnablated), ...rows.filter(matches)], ({ heads }) => heads);
}

/** One experiment's rows, with each ablation tested against the unablated run and against its controls. */
export function testRows(rows: AblationRow[], generations: Generation[], metric: string): AblationRow[] {
  const outcomes = pairOutcomes(generations);
  if (unique(outcomes.clusters).length < ENOUGH_CLUSTERS) return rows;

  function testsOf(row: AblationRow, name: string): PairedTest[] {
    const values = outcomes.of([row], name);
    const reach = name === LOG_PROB ? Infinity : 1;
    return rivalsOf(row, rows).map((rival) => {
      const differences = outcomes.of(rival, name).map((value, trial) => values[trial] - value);
      const difference = clampEstimate(clusteredMean(differences, outcomes.clusters), -reach, reach);
      const p = signFlipTest(differences, outcomes.clusters);
      return { against: rival[0].heads, metric: name, difference, p, pAdjusted: p };
    });
  }

  const tested = rows.map((row) => {
    if (!isAblation(row) || CONTROLS.includes(row.heads)) return { row };
    const metrics = unique([metric, ...(LOG_PROB in row.metrics ? [LOG_PROB] : [])]);
    return { row, tests: metrics.flatMap((name) => testsOf(row, name)) };
  });
  const families = groupBy(
    tested.flatMap(({ row, tests = [] }) => tests.map((test) => ({ row, test }))),
    ({ row, test }) => JSON.stringify([row.heads, row.seed, test.against, test.metric]),
  );
  for (const family of families) {
    for (const [index, p] of holm(family.map(({ test }) => test.p)).entries()) family[index].test.pAdjusted = p;
  }
  return tested.map(({ row, tests }) => (tests ? { ...row, tests } : row));
}
