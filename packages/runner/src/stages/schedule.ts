import { groupBy, type HeadScore } from '@locos/core';
import { conditionsOf } from '../plan/conditions';
import type { Manifest } from '../plan/manifest';
import type { StudyPlan } from '../plan/study-plan';
import { type Piece, piecesOf, type Stage, type Workbench } from '../work/stage';
import { answerStage } from './answer';
import { calibrationStage } from './calibrate';
import { detectionStage } from './detect';
import { fillerLossStage } from './filler-loss';
import { ablations, NO_NEEDLE, type Treatment, UNABLATED } from './treatments';

/** A study's work, in the two rounds that the ranking of heads divides it into. */
export interface Schedule {
  detections: Piece[];
  /** Calibration, and the benchmarks with no head ablated. */
  baselines: Piece[];
  /** Without `scores`, stand-ins that are only good for counting. */
  sweeps(scores?: Record<string, HeadScore[]>): Piece[];
  /** The baselines that some pieces of the sweeps read. */
  neededBy(sweeps: Piece[]): Piece[];
}

function distinct(pieces: Piece[]): Piece[] {
  return groupBy(pieces, ({ stage, unit, group }) =>
    [stage.scope, unit.digest, ...group.map(({ key }) => key)].join(),
  ).map(([first]) => first);
}

export function scheduleStudy(bench: Workbench, plan: StudyPlan, manifest: Manifest): Schedule {
  const [detections, calibrations, baselines]: Stage[][] = [[], [], []];
  const sweeps: ((scores?: Record<string, HeadScore[]>) => Stage[])[] = [];
  const fillerLoss = (treatments: Treatment[]): Stage => fillerLossStage(bench, treatments);

  plan.experiments.forEach(({ name, detection, evaluation }, index) => {
    const outline = manifest.experiments[index];
    const label = (stage: string): string => (name ? `${name}: ${stage}` : stage);
    if (detection && outline.detection)
      detections.push(detectionStage(bench, label('detect'), detection, outline.detection));
    if (!evaluation || !outline.evaluation) return;
    const { scope, hasNeedles, sweep: swept } = outline.evaluation;
    const answer = (stage: string, treatments: Treatment[]): Stage =>
      answerStage(bench, label(stage), evaluation, scope, treatments);
    // Apart, because prompts of one call are cut where they branch, and a result must not depend on its company.
    baselines.push(
      answer('evaluate', [UNABLATED]),
      answer('no needle', hasNeedles ? [NO_NEEDLE] : []),
      fillerLoss([UNABLATED]),
    );

    const { sweep } = evaluation;
    if (!sweep || !swept) return;
    const site = sweep.engine.plugin.calibration;
    if (site) calibrations.push(calibrationStage(bench, site, sweep.calibration));
    sweeps.push((scores) => {
      const sets = conditionsOf(swept, bench.model.shape, scores).map(({ heads }) => heads);
      const treatments = scores
        ? ablations(bench, sweep, swept, sets)
        : sets.map((_, place) => ({ key: String(place) }));
      return [answer('ablate', treatments), fillerLoss(treatments)];
    });
  });

  const [calibrating, evaluating] = [calibrations, baselines].map((stages) => distinct(stages.flatMap(piecesOf)));
  return {
    detections: detections.flatMap(piecesOf),
    baselines: [...calibrating, ...evaluating],
    sweeps: (scores) => distinct(sweeps.flatMap((stagesFor) => stagesFor(scores)).flatMap(piecesOf)),
    neededBy(pieces) {
      const digests = new Set(pieces.map(({ unit }) => unit.digest));
      const drafts = evaluating.filter(({ unit, group }) => group[0] === UNABLATED && digests.has(unit.digest));
      return pieces.length > 0 ? [...calibrating, ...drafts] : [];
    },
  };
}
