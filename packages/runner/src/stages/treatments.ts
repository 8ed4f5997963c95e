import {
  formatHead,
  groupBy,
  type Head,
  hashOf,
  type Intervention,
  type Spans,
  spansContain,
  type Trial,
} from '@locos/core';
import type { SweepOutline } from '../plan/manifest';
import type { PlannedSweep } from '../plan/study-plan';
import { checkInterventions } from '../plugins/check-results';
import type { Variant, Workbench } from '../work/stage';
import { readMeans } from './calibrate';

/** One way of running the benchmark. */
export interface Treatment extends Variant {
  /** The lowest layer that it changes. */
  firstLayer?: number;
  prompt?(trial: Trial): readonly number[];
  /** Resolves to what gives the interventions for a prompt. */
  prepare?(): Promise<(spans: Spans) => Intervention[]>;
}

export const UNABLATED: Treatment = { key: 'none' };

export const NO_NEEDLE: Treatment = {
  key: 'no-needle',
  prompt({ tokens, spans }) {
    const rest = tokens.filter((_, position) => !spansContain(spans.evidence, position));
    return rest.length > 0 ? rest : tokens.slice(-1);
  },
};

/** By the set of heads, so that a set which two rankings agree on is run once. */
export const ablationKey = ({ scope }: SweepOutline, heads: Head[]): string =>
  hashOf(scope, heads.map(formatHead).sort());

/** The distinct ablations. Those that leave the same lower layers alone come together, since they share that work. */
export function ablations(
  bench: Workbench,
  { engine, calibration }: PlannedSweep,
  outline: SweepOutline,
  sets: Head[][],
): Treatment[] {
  const { plugin, options } = engine;
  const { shape } = bench.model;
  const uncalibrated = (): never => {
    throw new TypeError('It asks for means, but declares no calibration site.');
  };
  let means: ReturnType<typeof readMeans> | undefined;
  const firstLayer = (heads: Head[]): number => Math.min(...heads.map(({ layer }) => layer));
  return groupBy(
    sets.toSorted((a, b) => firstLayer(b) - firstLayer(a)),
    (heads) => ablationKey(outline, heads),
  ).map(([heads]) => ({
    key: ablationKey(outline, heads),
    firstLayer: firstLayer(heads),
    async prepare() {
      means ??= plugin.calibration && readMeans(bench, plugin.calibration, calibration);
      const meanOf = (await means) ?? uncalibrated;
      return (spans) =>
        checkInterventions(plugin.interventions({ heads, shape, meanOf, spans, options }), plugin, shape);
    },
  }));
}
