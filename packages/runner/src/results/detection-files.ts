import {
  allHeads,
  type DetectionRecord,
  type HeadGrid,
  type HeadMatrix,
  type HeadScore,
  type TrialRecord,
  userError,
} from '@locos/core';
import { RESULT_FORMAT, rankingName } from '@locos/core/internal';
import { formatHeadFile } from '@locos/heads/internal';
import { clusteredMeans } from '@locos/metrics/internal';
import { describeNeedles } from '../manifest/held-out';
import { type Files, headsPath, scoresPath, termPath, trialsPath } from '../manifest/layout';
import type { DetectionManifest, Manifest } from '../manifest/manifest';
import { matricesOf, readScores, readTerm, type ScoredTrial, type StoredScorer } from '../store/scores';
import type { UnitStore } from '../store/unit-store';
import { formatJsonLines } from './formats';
import { formatNpy } from './npy';
import { recordStage } from './stage-record';

/** A study's detections. The maps are by experiment, with the main one under `undefined`. */
export interface Detected {
  records: Map<string | undefined, DetectionRecord>;
  trials: Map<string | undefined, TrialRecord[]>;
  /** By ranking. */
  scores: Record<string, HeadScore[]>;
  files: Files;
}

export function estimateScores(grid: HeadGrid, matrices: HeadMatrix[], trials: TrialRecord[]): HeadScore[] {
  const estimates = clusteredMeans(
    matrices,
    trials.map(({ cluster }) => cluster),
  );
  return allHeads(grid).map((head, column) => {
    const { mean, low, high } = estimates[column];
    return { ...head, score: mean, interval: low === null || high === null ? undefined : [low, high] };
  });
}

function nonePassed(lines: TrialRecord[]): string {
  const [{ id, output, answer }] = lines;
  return (
    `0 of ${lines.length} passed, so there are no trials to score heads on. In trial ${id} the model said ` +
    `${JSON.stringify(output.slice(0, 80))} where the answer is ${JSON.stringify(answer)}. ` +
    'Try a larger model, shorter prompts, more `maxNewTokens`, or `answers: forced`.'
  );
}

/** A row for each trial that passed. They are read from the store again when they are written. */
function matrixFiles(ranking: string, stored: StoredScorer, { layers, heads }: HeadGrid): Files {
  const leftOut = new Float32Array(layers * heads).fill(Number.NaN);
  const format = (trials: ScoredTrial[]): Buffer =>
    formatNpy(
      trials.filter(({ passed }) => passed).map(({ matrix }) => matrix ?? leftOut),
      [layers, heads],
    );
  const files: Files = new Map([[scoresPath(ranking), () => readScores(stored).then(format)]]);
  for (const term of stored.scorer.terms ?? [])
    files.set(termPath(ranking, term), () => readTerm(stored, term).then(format));
  return files;
}

async function summariseDetection(
  run: Manifest['run'],
  experiment: string | undefined,
  manifest: DetectionManifest,
  store: UnitStore,
): Promise<{ record: DetectionRecord; lines: TrialRecord[] } & Pick<Detected, 'scores' | 'files'>> {
  const { layers, heads, kvHeads } = run.shape;
  const stored = manifest.scorers.map((scorer) => ({ detection: manifest, scorer, size: layers * heads, store }));
  let read = await readScores(stored[0]);
  let row = 0;
  const lines = manifest.trials.map(({ id, cluster, needle, length, depth, answer }, index): TrialRecord => {
    const { output, passed } = read[index];
    return { id, cluster, needle, length, depth, answer, output, passed, row: passed ? row++ : null };
  });
  const passed = lines.filter((line) => line.passed);
  const record: DetectionRecord = { ...recordStage(manifest, lines, passed), scorers: {}, stable: manifest.stable };
  const files: Files = new Map([[trialsPath(experiment), formatJsonLines(lines)]]);
  const scores: Record<string, HeadScore[]> = {};
  // A further experiment must not cost the study its other results.
  const lacksScores = (why: string): void => {
    if (experiment === undefined) throw userError('no-result', why);
    record.notes.push(`${why} The study goes on without those scores and their ablations.`);
  };
  if (passed.length === 0) {
    lacksScores(nonePassed(lines));
    return { record, lines, scores, files };
  }

  for (const [index, scorer] of manifest.scorers.entries()) {
    const ranking = rankingName(scorer.name, experiment);
    if (index > 0) read = await readScores(stored[index]);
    const scored = matricesOf(read);
    if (scored.length === 0) {
      lacksScores(
        `The scorer "${scorer.name}" left out all ${passed.length} trials that passed. See its options in "locos list", or leave it out.`,
      );
      continue;
    }
    const scoredLines = lines.filter((_, trial) => read[trial].matrix);
    scores[ranking] = estimateScores(run.shape, scored, scoredLines);
    record.scorers[scorer.name] = { ...scorer, trials: scored.length };
    const meta = {
      format: RESULT_FORMAT,
      scorer: ranking,
      model: run.model,
      weights: run.fingerprints.weights,
      layers,
      heads,
      kv_heads: kvHeads,
      dataset: record.benchmark,
      data: record.data,
      answers: manifest.settings.answers,
      num_trials_passed: scored.length,
      num_trials_total: lines.length,
      ...describeNeedles(scoredLines),
    };
    files.set(headsPath(ranking), formatHeadFile({ meta, scores: scores[ranking] }));
    for (const [path, content] of matrixFiles(ranking, stored[index], run.shape)) files.set(path, content);
  }
  return { record, lines, scores, files };
}

export async function summariseDetections({ run, experiments }: Manifest, store: UnitStore): Promise<Detected> {
  const detected: Detected = { records: new Map(), trials: new Map(), scores: {}, files: new Map() };
  for (const { name, detection } of experiments) {
    if (!detection) continue;
    const { record, lines, scores, files } = await summariseDetection(run, name, detection, store);
    detected.records.set(name, record);
    detected.trials.set(name, lines);
    Object.assign(detected.scores, scores);
    for (const [path, content] of files) detected.files.set(path, content);
  }
  return detected;
}
