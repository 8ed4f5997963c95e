import type { AblationRow, PairedTest } from '@locos/core';
import { largest } from '@locos/core/internal';
import { measure, type Point, type Sweep } from './sweeps';

const SIGNIFICANCE = 0.05;

export type Conclusion = 'untested' | 'no-loss' | 'no-control' | 'like-controls' | 'beats-some' | 'beats-all' | 'kept';

/** The lead ranking at one k, beside what else was ablated at that k. */
export interface Finding {
  verdict: Conclusion;
  row: AblationRow;
  /** Against the unablated model. */
  test?: PairedTest;
  controls: (Point & { test?: PairedTest })[];
  /** The other rankings at that k. */
  others: Point[];
  /** How many ks it was chosen from. */
  among: number;
}

const isSignificant = (test?: PairedTest): test is PairedTest => !!test && test.pAdjusted < SIGNIFICANCE;

export function showsLoss(test?: PairedTest): boolean {
  return isSignificant(test) && test.difference.mean < 0;
}

export function showsGain(test?: PairedTest): boolean {
  return isSignificant(test) && test.difference.mean > 0;
}

export function testOf({ tests }: AblationRow, against: string, metric: string): PairedTest | undefined {
  return tests?.find((test) => test.against === against && test.metric === metric);
}

function verdictOf(test: PairedTest | undefined, controls: Finding['controls']): Conclusion {
  if (!test) return 'untested';
  if (!showsLoss(test)) return 'no-loss';
  if (controls.length === 0) return 'no-control';
  const beaten = controls.filter((control) => showsLoss(control.test)).length;
  if (beaten === 0) return 'like-controls';
  return beaten === controls.length ? 'beats-all' : 'beats-some';
}

/**
 * Of the ks that have controls, the one where the heads beat them all by the widest margin, and failing that the
 * largest. The tests are adjusted over the ks, so choosing among them claims nothing extra.
 */
export function findingOf({ points, lead, metric, keeps }: Sweep): Finding | undefined {
  const own = points.filter(({ name, isControl }) => name === lead && !isControl);
  const findings = own.map(({ k, rows: [row] }): Finding => {
    const against = (name: string): PairedTest | undefined => testOf(row, name, metric);
    const beside = points.filter((other) => other.k === k && other.rows[0] !== row);
    const controls = beside.filter(({ isControl }) => isControl).map((one) => ({ ...one, test: against(one.name) }));
    const others = beside.filter(({ isControl }) => !isControl);
    const test = against('none');
    return { verdict: keeps ? 'kept' : verdictOf(test, controls), row, test, controls, others, among: own.length };
  });
  const margin = ({ row, controls }: Finding): number =>
    -largest(controls.map((control) => row.metrics[metric].mean - measure(control, metric).mean));
  const [widest] = findings.filter(({ verdict }) => verdict === 'beats-all').sort((a, b) => margin(b) - margin(a));
  return widest ?? findings.findLast(({ controls }) => controls.length > 0) ?? findings.at(-1);
}
