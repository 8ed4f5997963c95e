import {
  type AblationRow,
  type DetectionRecord,
  type ExperimentRecord,
  type Generation,
  type HeadScore,
  RESULT_FORMAT,
  type StudyResults,
  type TrialCounts,
} from '@locos/core';
import type { Manifest } from '../plan/manifest';
import type { StudySettings } from '../settings';
import type { UnitStore } from '../work/unit-store';
import { summariseDetection } from './detection-files';
import { summariseEvaluation } from './evaluation-files';
import { formatJson, formatJsonLines } from './formats';
import { ABLATION_PATH, type Files, GENERATIONS_PATH } from './layout';
import { publish, withFolderLock } from './publish';
import { writeLockedReport } from './write-report';

export interface Detected {
  /** In the order of the experiments. */
  records: (DetectionRecord | undefined)[];
  /** By ranking. */
  scores: Record<string, HeadScore[]>;
  files: Files;
}

export async function summariseDetections({ run, experiments }: Manifest, store: UnitStore): Promise<Detected> {
  const detected: Detected = { records: [], scores: {}, files: new Map() };
  for (const { name, detection } of experiments) {
    const summary = detection && (await summariseDetection(run, name, detection, store));
    detected.records.push(summary?.record);
    Object.assign(detected.scores, summary?.scores);
    for (const [path, content] of summary?.files ?? []) detected.files.set(path, content);
  }
  return detected;
}

/** Turns a study's stored units into its result files and report. */
export async function finishStudy(
  { out, onEvent }: Pick<StudySettings, 'out' | 'onEvent'>,
  manifest: Manifest,
  store: UnitStore,
  detected: Detected,
): Promise<StudyResults> {
  const records: [string | undefined, ExperimentRecord][] = [];
  let rows: AblationRow[] = [];
  let generations: Generation[] = [];
  for (const [index, { name, evaluation }] of manifest.experiments.entries()) {
    const summary =
      evaluation && (await summariseEvaluation(manifest.run.shape, name, evaluation, detected.scores, store));
    const detection = detected.records[index];
    if (detection || summary || !name) records.push([name, { detection, evaluation: summary?.record }]);
    rows = rows.concat(summary?.rows ?? []);
    generations = generations.concat(summary?.generations ?? []);
  }
  const [[, main], ...further] = records;
  const files = new Map(detected.files);
  if (rows.length > 0) {
    files.set(ABLATION_PATH, formatJson({ format: RESULT_FORMAT, chance: main.evaluation?.chance ?? null, rows }));
    files.set(GENERATIONS_PATH, formatJsonLines(generations));
  }
  const trials = records.flatMap(
    ([, { detection, evaluation }]) => (detection ?? evaluation)?.trials ?? [],
  )[0] as TrialCounts;
  const run = {
    ...manifest.run,
    trials,
    ...main,
    experiments: further.length > 0 ? Object.fromEntries(further) : undefined,
  };
  return withFolderLock(out, async () => {
    const archive = await publish(out, run, files);
    if (archive) onEvent?.({ type: 'note', text: `The results that this folder held before are now in ${archive}.` });
    return writeLockedReport(out);
  });
}
