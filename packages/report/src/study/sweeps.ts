import {
  type AblationRow,
  type Estimate,
  type EvaluationRecord,
  groupBy,
  mean,
  type RankingSource,
  type StageRecord,
  type StudyResults,
} from '@locos/core';
import { experimentsOf, largest, smallest, unique } from '@locos/core/internal';

/** A point of a curve: the rows of one ranking or control at one k, one for each seed. */
export interface Point {
  name: string;
  k: number;
  isControl: boolean;
  rows: AblationRow[];
}

/** One experiment's evaluation, with its rows sorted by what they are for. */
export interface Sweep {
  experiment?: string;
  record: EvaluationRecord;
  /** The benchmark, with the experiment's name where that differs. */
  label: string;
  metric: string;
  rows: AblationRow[];
  unablated: AblationRow;
  noNeedle?: AblationRow;
  /** The first ranking of the last command. `points` has the controls that are matched to it. */
  lead?: string;
  /** Whether k counts the heads that were kept, with all the others ablated. */
  keeps: boolean;
  /** What k counts. */
  units: 'heads' | 'KV groups';
  /** Points of curves, by rising k within a name. */
  points: Point[];
  /** Sets cut from two rankings. */
  sets: AblationRow[];
}

export function experimentLabel({ benchmark }: StageRecord, experiment?: string): string {
  return experiment === undefined || experiment === benchmark ? benchmark : `${benchmark} (${experiment})`;
}

const isControl = ({ kind }: AblationRow): boolean => kind === 'control';

/** Nothing rests on the log-probability of an answer that the model would not write so. */
function metricFor({ metric = 'accuracy', goldIsUnlikely }: EvaluationRecord, { metrics }: AblationRow): string {
  if (metric !== 'goldLogProb' || !goldIsUnlikely) return metric;
  return 'accuracy' in metrics ? 'accuracy' : Object.keys(metrics)[0];
}

function curvePoints(rows: AblationRow[]): Point[] {
  return groupBy(rows, (row) => `${isControl(row)} ${row.heads}`).flatMap((series) =>
    groupBy(series, ({ k }) => k)
      .map((seeds) => ({ name: seeds[0].heads, k: seeds[0].k, isControl: isControl(seeds[0]), rows: seeds }))
      .sort((a, b) => a.k - b.k),
  );
}

export function sweepsOf(results: StudyResults): Sweep[] {
  return experimentsOf(results.run).flatMap(({ name: experiment, evaluation: record }) => {
    const rows = results.rows.filter((row) => row.experiment === experiment);
    if (!record || rows.length === 0) return [];
    const onCurves = rows.filter(({ k, kind }) => k > 0 && kind !== 'consensus');
    const lead = onCurves.find((row) => !isControl(row))?.heads;
    const points = curvePoints(onCurves.filter(({ controlOf = lead }) => controlOf === lead));
    return {
      experiment,
      record,
      label: experimentLabel(record, experiment),
      metric: metricFor(record, rows[0]),
      rows,
      unablated: rows[0],
      noNeedle: rows.find(({ kind }) => kind === 'no-needle'),
      lead,
      keeps: rows.some(({ kept }) => kept),
      units: rows.some(({ unit }) => unit) ? 'KV groups' : 'heads',
      points,
      sets: rows.filter(({ kind }) => kind === 'consensus'),
    };
  });
}

/** The experiment that the answer rests on. */
export function mainSweep(results: StudyResults): Sweep | undefined {
  const sweeps = sweepsOf(results);
  return sweeps.find(({ lead }) => lead !== undefined) ?? sweeps[0];
}

/** The mean over seeds, inside the span of all their intervals. */
export function pool(estimates: Estimate[]): Estimate {
  const bounded = estimates.every(({ low }) => low !== null);
  return {
    mean: mean(estimates.map((estimate) => estimate.mean)),
    low: bounded ? smallest(estimates.map(({ low }) => Number(low))) : null,
    high: bounded ? largest(estimates.map(({ high }) => Number(high))) : null,
  };
}

export function measure({ rows }: Pick<Point, 'rows'>, metric: string): Estimate {
  return pool(rows.map(({ metrics }) => metrics[metric]));
}

/** The main metric and, where the prompts have rivals, the other of accuracy and choice. */
export function shownMetrics({ metric, unablated: { metrics } }: Sweep): string[] {
  const second = metric === 'choice' ? 'accuracy' : 'choice';
  return unique([metric, ...('choice' in metrics && second in metrics ? [second] : [])]);
}

export function sourceOf({ record }: Sweep, ranking: string): RankingSource | undefined {
  return record.rankings?.find(({ name }) => name === ranking);
}

/** A control says which ranking it is matched to, unless that is the `lead`. */
export function rowLabel({ heads, seed, top, controlOf }: AblationRow, lead?: string): string {
  const matched = controlOf === undefined || controlOf === lead ? '' : ` for ${controlOf}`;
  return `${heads}${matched}${top === undefined ? '' : `, of top ${top}`}${seed === undefined ? '' : `, seed ${seed}`}`;
}
