import type { Condition } from '@locos/ablation';
import {
  type AblationEngine,
  formatHead,
  groupBy,
  type Head,
  hashOf,
  type Intervention,
  type Spans,
} from '@locos/core';
import type { Configured } from '../settings';
import { workOf } from '../work/progress';
import type { Unit } from '../work/units';
import type { Workbench } from '../work/workbench';
import { type Answer, answerAll, NO_NEEDLE, type Treatment, UNABLATED } from './answer';
import { calibrate } from './calibrate';
import { fillerLosses } from './filler-loss';

export interface Sweep {
  engine: Configured<AblationEngine>;
  conditions: Condition[];
  calibration: Unit[];
}

export interface EvaluatedCondition extends Condition {
  /** In the order of the units' trials. */
  answers: Answer[];
  fillerLoss: number;
}

/** Keyed by the set of heads, so a set that two rankings agree on is run once. */
async function treatmentsOf(bench: Workbench, { engine, conditions, calibration }: Sweep): Promise<Treatment[]> {
  const { plugin, options, identity } = engine;
  const uncalibrated = (): never => {
    throw new TypeError(`The ablation engine "${plugin.name}" asks for means but declares no calibration site.`);
  };
  const meanOf = plugin.calibration ? await calibrate(bench, plugin.calibration, calibration) : uncalibrated;
  const treatmentFor = (heads: Head[]): Treatment => ({
    key: hashOf(
      identity,
      heads.map(formatHead).sort(),
      calibration.map(({ digest }) => digest),
    ),
    interventions: (spans: Spans): Intervention[] =>
      plugin.interventions({ heads, shape: bench.model.shape, meanOf, spans, options }),
  });
  return conditions.map(({ heads }) => treatmentFor(heads));
}

/** Returns `none`, `no-needle`, then the sweep's conditions. */
export async function evaluate(bench: Workbench, units: Unit[], sweep?: Sweep): Promise<EvaluatedCondition[]> {
  const ablations = sweep ? await treatmentsOf(bench, sweep) : [];
  const distinct = groupBy(ablations, ({ key }) => key).map(([first]) => first);

  bench.progress.begin('evaluate', workOf(units, 2));
  // Apart, because prompts of one call are cut where they branch, and a result must not depend on its company.
  const unablated = await answerAll(bench, units, [UNABLATED]);
  const drafts = unablated.get(UNABLATED.key);
  const needleless = await answerAll(bench, units, [NO_NEEDLE]);
  bench.progress.begin('ablate', workOf(units, distinct.length));
  const answers = new Map([...unablated, ...needleless, ...(await answerAll(bench, units, distinct, drafts))]);
  const losses = await fillerLosses(bench, [UNABLATED, ...distinct]);

  const result = (condition: Condition, { key }: Treatment): EvaluatedCondition => ({
    ...condition,
    answers: answers.get(key) as Answer[],
    fillerLoss: (losses.get(key) ?? losses.get(UNABLATED.key)) as number,
  });
  return [
    ...[UNABLATED, NO_NEEDLE].map((treatment) => result({ name: treatment.key, heads: [] }, treatment)),
    ...(sweep?.conditions.map((condition, index) => result(condition, ablations[index])) ?? []),
  ];
}
