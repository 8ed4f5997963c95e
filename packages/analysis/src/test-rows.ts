import { type AblationRow, type Generation, groupBy, mean, type PairedTest } from '@locos/core';
import { largest, metricOf, unique } from '@locos/core/internal';
import { clusteredMean } from '@locos/metrics';
import { allowForDraws, clampChange, ENOUGH_CLUSTERS, holm, newDrawTest, signFlipTest } from '@locos/metrics/internal';
import { isAblation, isUnablated, type PairedValues, pairValues } from './paired-values';

const isControl = ({ kind }: AblationRow): boolean => kind === 'control';
const isChosen = (row: AblationRow): boolean => isAblation(row) && !isControl(row);

/** The unablated run, each control that `row` is matched by, and each other ranking at its k, as the rows of their seeds. */
function opponentsOf(row: AblationRow, rows: readonly AblationRow[]): AblationRow[][] {
  const sameSize = rows.filter((other) => other !== row && other.k === row.k);
  const controls = sameSize.filter((other) => isControl(other) && (other.controlOf ?? row.heads) === row.heads);
  // Consensus sets have the same size only by accident.
  const rankings = sameSize.filter(
    (other) => isChosen(other) && ![row, other].some(({ kind }) => kind === 'consensus'),
  );
  return groupBy([...rows.filter(isUnablated), ...controls, ...rankings], ({ heads }) => heads);
}

/**
 * Against random sets of heads, a difference must hold over needles and also stand out from the draws, so the larger
 * p counts. A single draw shows no spread, and gives no test.
 */
function testAgainst(row: AblationRow, opponent: AblationRow[], metric: string, paired: PairedValues): PairedTest[] {
  const isDrawn = opponent[0].seed !== undefined;
  if (isDrawn && opponent.length < 2) return [];
  const values = paired.of([row]);
  const differences = paired.of(opponent).map((value, trial) => values[trial] - value);
  // What a single trial can change.
  const step = largest(differences.map(Math.abs)) / differences.length;
  const draws = isDrawn ? { scores: opponent.map((draw) => mean(paired.of([draw]))), step } : undefined;
  const overNeedles = clusteredMean(differences, paired.clusters);
  const difference = clampChange(draws ? allowForDraws(overNeedles, draws) : overNeedles, metric);
  const p = Math.max(signFlipTest(differences, paired.clusters), draws ? newDrawTest(mean(values), draws) : 0);
  return [
    { against: opponent[0].heads, ...(draws && { draws: opponent.length }), metric, difference, p, pAdjusted: p },
  ];
}

/** One experiment's rows, with each ranking tested against the unablated run, its controls and the other rankings. */
export function testRows(rows: AblationRow[], generations: Generation[], metric: string): AblationRow[] {
  const measured = unique([metric, ...Object.keys(rows[0].metrics).filter((name) => metricOf(name).isAlwaysTested)])
    .map((name) => ({ name, paired: pairValues(generations, name) }))
    .filter(({ paired }) => unique(paired.clusters).length >= ENOUGH_CLUSTERS);
  if (measured.length === 0) return rows;

  const tested = rows.map((row) => {
    if (!isChosen(row)) return { row };
    const opponents = opponentsOf(row, rows);
    const tests = measured.flatMap(({ name, paired }) =>
      opponents.flatMap((opponent) => testAgainst(row, opponent, name, paired)),
    );
    return { row, tests };
  });
  const families = groupBy(
    tested.flatMap(({ row, tests = [] }) => tests.map((test) => ({ row, test }))),
    ({ row, test }) => JSON.stringify([row.heads, test.against, test.metric]),
  );
  for (const family of families) {
    for (const [index, p] of holm(family.map(({ test }) => test.p)).entries()) family[index].test.pAdjusted = p;
  }
  return tested.map(({ row, tests }) => (tests ? { ...row, tests } : row));
}
