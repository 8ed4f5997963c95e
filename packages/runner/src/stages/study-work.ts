// A study's work, in the order in which it is done: detection, the baselines, and the sweeps, which need both.

import { uniqueBy } from '@locos/core/internal';
import { headSetsOf, type Scores } from '../manifest/head-sets';
import type { Calibration, Described, Detection, Evaluation, Prompts, Study } from '../plan/plan';
import { CALIBRATION_SCOPE } from '../store/keys';
import { type Cost, keysOf, type RunContext, type Stage, type WorkItem, workOf } from '../work/stage';
import { answerStage } from './answer';
import { calibrationStage } from './calibrate';
import { ablations, type Condition, NO_NEEDLE, UNABLATED } from './conditions';
import { detectionStage } from './detect';
import { fillerLossStage } from './filler-loss';

const label = ({ experiment }: Prompts, stage: string): string => (experiment ? `${experiment}: ${stage}` : stage);

const calibrationsOf = (evaluations: Evaluation[]): Calibration[] =>
  evaluations.flatMap(({ sweep }) => sweep?.calibration ?? []);

/** Experiments can share work, such as their calibration. */
function distinctWork(stages: Stage[]): WorkItem[] {
  return uniqueBy(stages.flatMap(workOf), ({ stage, unit, group }) =>
    [stage.scope, unit.digest, ...group.map(({ key }) => key)].join(),
  );
}

/** One item for each unit, in order. */
export function detectionWork(context: RunContext, { evaluations }: Study, detection: Detection): WorkItem[] {
  return workOf(detectionStage(context, label(detection, 'detect'), detection, calibrationsOf(evaluations)));
}

/** Tells the items whose results the passes of `others` give on the way. */
export function givenBy(others: WorkItem[]): (item: WorkItem) => boolean {
  const given = new Set(others.flatMap(({ stage, unit }) => stage.alsoStores?.(unit) ?? []).map(String));
  return (item) => keysOf(item).every((key) => given.has(String(key)));
}

export function calibrationWork(context: RunContext, evaluations: Evaluation[]): WorkItem[] {
  return distinctWork(calibrationsOf(evaluations).map((calibration) => calibrationStage(context, calibration)));
}

export function answerWork(
  context: RunContext,
  stage: string,
  prompts: Described,
  conditions: Condition[],
): WorkItem[] {
  return workOf(answerStage(context, label(prompts, stage), prompts, conditions));
}

/** Calibration, and each benchmark with no head ablated. */
export function baselineWork(context: RunContext, { evaluations }: Study): WorkItem[] {
  // Each in a stage of its own: prompts of one call are cut where they branch, and a result must not depend on that.
  const stages = evaluations.flatMap((evaluation) => [
    answerStage(
      context,
      label(evaluation, 'evaluate'),
      evaluation,
      evaluation.manifest.sweep?.fromQuestion ? [] : [UNABLATED],
    ),
    answerStage(context, label(evaluation, 'no needle'), evaluation, evaluation.manifest.hasNeedles ? [NO_NEEDLE] : []),
    fillerLossStage(context, [UNABLATED]),
  ]);
  return [...calibrationWork(context, evaluations), ...distinctWork(stages)];
}

export function sweepWork(context: RunContext, { evaluations }: Study, scores: Scores): WorkItem[] {
  const stages = evaluations.flatMap((evaluation) => {
    const [{ sweep }, { sweep: manifest }] = [evaluation, evaluation.manifest];
    if (!sweep || !manifest) return [];
    const sets = headSetsOf(manifest, context.model.shape, scores).map(({ heads }) => heads);
    const conditions = ablations(context, sweep, manifest, manifest.fromQuestion ? [[], ...sets] : sets);
    return [
      answerStage(context, label(evaluation, 'ablate'), evaluation, conditions),
      fillerLossStage(context, conditions),
    ];
  });
  return distinctWork(stages);
}

/** The baselines that a part of the sweeps reads: the calibration, and the unablated outputs of its units as drafts. */
export function baselinesFor(sweeps: Cost[], baselines: WorkItem[]): WorkItem[] {
  const digests = new Set(sweeps.map(({ unit }) => unit.digest));
  const isNeeded = ({ stage, unit, group }: WorkItem): boolean =>
    stage.scope === CALIBRATION_SCOPE || (group[0] === UNABLATED && digests.has(unit.digest));
  return sweeps.length > 0 ? baselines.filter(isNeeded) : [];
}
