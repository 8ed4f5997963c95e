import type { StudyResults } from '@locos/core';
import { withStudy } from './load-study';
import { finishStudy, summariseDetections } from './output/finish-study';
import type { StudySettings } from './settings';

/** Runs detection, evaluation or both into `settings.out`, resuming whatever is stored there. It prints nothing. */
export async function runStudy(settings: StudySettings): Promise<StudyResults> {
  const { manifest, store, detected } = await withStudy(settings, async ({ manifest, schedule, store, perform }) => {
    await perform(schedule.detections, [...schedule.baselines, ...schedule.sweeps()]);
    const detected = await summariseDetections(manifest, store);
    await perform([...schedule.baselines, ...schedule.sweeps(detected.scores)]);
    return { manifest, store, detected };
  });
  return finishStudy(settings, manifest, store, detected);
}
