import {
  type AblationRow,
  type Analysis,
  type BenchmarkRole,
  type DamageContrast,
  type Dissociation,
  type Estimate,
  groupBy,
  type StoredResults,
  sum,
} from '@locos/core';
import { experimentsOf, largest, rowKey } from '@locos/core/internal';
import { clusteredRatio, clusteredShare, independentDifference } from '@locos/metrics';
import { clampEstimate } from '@locos/metrics/internal';
import { isAblation, isUnablated, pairValues } from './paired-values';

/** Scores closer than this are equal but for rounding. */
const ROUNDING = 1e-12;

interface Experiment {
  name: string | undefined;
  role: BenchmarkRole;
  /** Its ablations, by what was done to the model. */
  rows: Map<string, AblationRow>;
  /** These take the seeds of one condition. */
  level(rows: AblationRow[]): Estimate;
  damage(rows: AblationRow[]): Estimate;
}

/** One set of heads, as the rows of its seeds in two experiments. */
interface Point {
  k: number;
  top?: number;
  first: AblationRow[];
  second: AblationRow[];
}

interface Series extends Pick<Dissociation, 'heads' | 'experiments'> {
  points: Point[];
  first: Experiment;
  second: Experiment;
}

/** Two rows are compared only if they changed the same heads in the same way. */
const interventionOf = (row: AblationRow): string =>
  JSON.stringify([rowKey({ ...row, experiment: undefined }), row.mode, row.ablated.toSorted()]);

/** Damage is a share of the unablated score, so an experiment that scored nothing has none. */
function measurableExperiments({ run, rows, generations }: StoredResults): Experiment[] {
  return experimentsOf(run).flatMap(({ name, evaluation }): Experiment[] => {
    const { role, metric = 'accuracy' } = evaluation ?? {};
    const own = rows.filter(({ experiment }) => experiment === name);
    if (!role || role === 'downstream' || !own.some(isAblation) || own.some(({ kept }) => kept)) return [];
    const { clusters, of } = pairValues(
      generations.filter(({ experiment }) => experiment === name),
      metric,
    );
    const unablated = of(own.filter(isUnablated));
    if (!(sum(unablated) > 0)) return [];
    const lost = (seeds: AblationRow[]): number[] => of(seeds).map((value, trial) => unablated[trial] - value);
    return [
      {
        name,
        role,
        rows: new Map(own.filter(isAblation).map((row) => [interventionOf(row), row])),
        level: (seeds) => clusteredShare(of(seeds), clusters),
        damage: (seeds) => clusteredRatio(lost(seeds), unablated, clusters),
      },
    ];
  });
}

function sharedSeries(first: Experiment, second: Experiment): Series[] {
  const pairs = [...first.rows].flatMap(([intervention, row]) => {
    const other = second.rows.get(intervention);
    return other ? [{ row, other }] : [];
  });
  // A control that several commands matched to different rankings is taken as the first of them matched it.
  const named = groupBy(pairs, ({ row }) => row.heads).map((all) => groupBy(all, ({ row }) => row.controlOf)[0]);
  return named.map((series) => ({
    heads: series[0].row.heads,
    experiments: [first.name, second.name],
    first,
    second,
    points: groupBy(series, ({ row }) => `${row.k} ${row.top}`)
      .map((seeds) => ({
        k: seeds[0].row.k,
        top: seeds[0].row.top,
        first: seeds.map(({ row }) => row),
        second: seeds.map(({ other }) => other),
      }))
      .sort((a, b) => a.k - b.k || (a.top ?? 0) - (b.top ?? 0)),
  }));
}

function dissociation({ first, second, points, ...series }: Series): Dissociation {
  const scored = points.map(({ k, top, ...rows }) => ({
    k,
    top,
    score: independentDifference(first.damage(rows.first), second.damage(rows.second)),
    control: second.level(rows.second),
  }));
  const best = largest(scored.map(({ score }) => score.mean));
  return { ...series, points: scored, bestK: scored.filter(({ score }) => score.mean >= best - ROUNDING)[0].k };
}

function contrast({ first, second, points, ...series }: Series): DamageContrast {
  const atMostAll = (damage: Estimate): Estimate => clampEstimate(damage, -Infinity, 1);
  return {
    ...series,
    points: points.map(({ k, top, ...rows }) => ({
      k,
      top,
      nonLiteral: atMostAll(first.damage(rows.first)),
      literal: atMostAll(second.damage(rows.second)),
    })),
  };
}

/** Sets what the same heads cost non-literal retrieval against what they cost the controls and literal retrieval. */
export function analyseDamage(stored: StoredResults): Pick<Analysis, 'dissociation' | 'damage'> {
  const experiments = measurableExperiments(stored);
  const withRole = (wanted: BenchmarkRole): Experiment[] => experiments.filter(({ role }) => role === wanted);
  const against = (role: BenchmarkRole): Series[] =>
    withRole('non-literal').flatMap((first) => withRole(role).flatMap((second) => sharedSeries(first, second)));
  return { dissociation: against('control').map(dissociation), damage: against('literal').map(contrast) };
}
