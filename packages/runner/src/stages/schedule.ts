import { groupBy, type Head, type HeadScore } from '@locos/core';
import { conditionsOf } from '../plan/conditions';
import type { DetectionOutline, EvaluationOutline, Manifest, MinimalOutline, SweepOutline } from '../plan/manifest';
import type { StablePlan } from '../plan/stable-plan';
import type { StudyPlan } from '../plan/study-plan';
import { type Piece, piecesOf, type Stage, type Workbench } from '../work/stage';
import { answerStage } from './answer';
import { calibrationStage } from './calibrate';
import { detectionStage } from './detect';
import { fillerLossStage } from './filler-loss';
import { ablations, NO_NEEDLE, type Treatment, UNABLATED } from './treatments';

export interface OpenEndedDetection extends StablePlan {
  outline: DetectionOutline;
  /** One for each unit, in order. */
  pieces: Piece[];
}

/** The work of searching for a minimal set. */
export interface Search {
  outline: EvaluationOutline;
  sweep: SweepOutline;
  minimal: MinimalOutline;
  baselines: Piece[];
  piecesFor(heads: Head[], attempt: number): Piece[];
}

/** A study's work, in the two rounds that the ranking of heads divides it into. */
export interface Schedule {
  detections: Piece[];
  /** Work in which each step depends on the last, so that it cannot be cut into shards. */
  openEnded: OpenEndedDetection[];
  searches: Search[];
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
  const openEnded: OpenEndedDetection[] = [];
  const searches: Search[] = [];
  const fillerLoss = (treatments: Treatment[]): Stage => fillerLossStage(bench, treatments);

  plan.experiments.forEach(({ name, detection, evaluation }, index) => {
    const outline = manifest.experiments[index];
    const label = (stage: string): string => (name ? `${name}: ${stage}` : stage);
    if (detection && outline.detection) {
      const stage = detectionStage(bench, label('detect'), detection, outline.detection);
      if (detection.stable)
        openEnded.push({ ...detection.stable, outline: outline.detection, pieces: piecesOf(stage) });
      else detections.push(stage);
    }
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
    const calibration = site ? [calibrationStage(bench, site, sweep.calibration)] : [];
    calibrations.push(...calibration);
    const [{ search }, { minimal }] = [sweep, swept];
    if (search && minimal) {
      const ask = (stage: string, treatments: Treatment[]): Piece[] =>
        piecesOf(answerStage(bench, label(stage), search, minimal.prompts.scope, treatments));
      searches.push({
        outline: outline.evaluation,
        sweep: swept,
        minimal,
        baselines: [...calibration.flatMap(piecesOf), ...ask('search', [UNABLATED])],
        piecesFor: (heads, attempt) => ask(`search, set ${attempt}`, ablations(bench, sweep, swept, [heads])),
      });
    }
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
    openEnded,
    searches,
    baselines: [...calibrating, ...evaluating],
    sweeps: (scores) => distinct(sweeps.flatMap((stagesFor) => stagesFor(scores)).flatMap(piecesOf)),
    neededBy(pieces) {
      const digests = new Set(pieces.map(({ unit }) => unit.digest));
      const drafts = evaluating.filter(({ unit, group }) => group[0] === UNABLATED && digests.has(unit.digest));
      return pieces.length > 0 ? [...calibrating, ...drafts] : [];
    },
  };
}
