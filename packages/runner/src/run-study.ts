import type { StudyResults } from '@locos/core';
import { withStudy } from './load-study';
import { type Detection, manifestOf, type Study } from './plan/plan';
import { type Detected, summariseDetections } from './results/detection-files';
import { finishStudy } from './results/finish-study';
import { readIfSealed } from './results/seal';
import { findMinimalSet } from './searches/minimal-set';
import { detectUntilStable } from './searches/until-stable';
import type { StudySettings } from './settings';
import { estimateSweeps } from './stages/estimate';
import { baselineWork, detectionWork, givenBy, sweepWork } from './stages/study-work';
import { perform } from './work/perform';
import { keysOf, type RunContext, tokensOf } from './work/stage';

/** Does all of a study's work that the store lacks, and returns the study as its searches left it. */
async function compute(planned: Study, context: RunContext): Promise<{ study: Study; detected: Detected }> {
  const work = planned.detections.map((detection) => detectionWork(context, planned, detection));
  const isGiven = givenBy(work.flat());
  const baselines = baselineWork(context, planned).filter((item) => !isGiven(item));
  const evaluating = tokensOf([...baselines, ...estimateSweeps(planned)]);
  const detections: Detection[] = [];
  for (const detection of planned.detections) {
    const [own, later] = [work.shift() ?? [], tokensOf(work.flat()) + evaluating];
    if (!detection.stable) await perform(context, own, later);
    detections.push(
      detection.stable ? await detectUntilStable(context, detection, detection.stable, own, later) : detection,
    );
  }
  const detected = await summariseDetections(manifestOf({ ...planned, detections }), context.store);

  const evaluations = await Array.fromAsync(planned.evaluations, (one) =>
    findMinimalSet(context, one, detected.scores),
  );
  const study = { ...planned, detections, evaluations };
  await perform(context, [...baselineWork(context, study), ...sweepWork(context, study, detected.scores)]);
  return { study, detected };
}

/** The results of a study that its folder holds already, with all its work. */
function readIfFinished(settings: StudySettings, study: Study, context: RunContext): Promise<StudyResults | undefined> {
  return readIfSealed(settings, manifestOf(study), (scores, soundAt) => {
    const detecting = study.detections.flatMap((detection) => detectionWork(context, study, detection));
    const work = [...detecting, ...baselineWork(context, study), ...sweepWork(context, study, scores)];
    return context.store.holds(work.flatMap(keysOf), soundAt);
  });
}

/** Runs detection, evaluation or both into `settings.out`, resuming whatever is stored there. It prints nothing. */
export async function runStudy(settings: StudySettings): Promise<StudyResults> {
  const outcome = await withStudy(
    settings,
    async (planned, context) =>
      (await readIfFinished(settings, planned, context)) ?? {
        ...(await compute(planned, context)),
        store: context.store,
      },
  );
  return 'store' in outcome
    ? finishStudy(settings, manifestOf(outcome.study), outcome.store, outcome.detected)
    : outcome;
}
