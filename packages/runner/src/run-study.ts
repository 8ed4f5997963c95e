import type { StudyResults } from '@locos/core';
import { withStudy } from './load-study';
import { summariseDetections } from './output/detection-files';
import { finishStudy } from './output/finish-study';
import { findMinimalSet } from './searches/minimal-set';
import { detectUntilStable } from './searches/until-stable';
import type { StudySettings } from './settings';

/** Runs detection, evaluation or both into `settings.out`, resuming whatever is stored there. It prints nothing. */
export async function runStudy(settings: StudySettings): Promise<StudyResults> {
  const { manifest, store, detected } = await withStudy(settings, async (study) => {
    const { manifest, schedule, store, perform } = study;
    const later = [...schedule.baselines, ...schedule.sweeps()];
    await perform(schedule.detections, [...schedule.openEnded.flatMap(({ pieces }) => pieces), ...later]);
    for (const detection of schedule.openEnded) await detectUntilStable(study, detection, later);
    const detected = await summariseDetections(manifest, store);
    for (const search of schedule.searches) await findMinimalSet(study, search, detected.scores);
    await perform([...schedule.baselines, ...schedule.sweeps(detected.scores)]);
    return { manifest, store, detected };
  });
  return finishStudy(settings, manifest, store, detected);
}
