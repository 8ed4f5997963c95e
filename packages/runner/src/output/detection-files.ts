import {
  addUp,
  allHeads,
  type DetectionRecord,
  type HeadMatrix,
  type HeadScore,
  RESULT_FORMAT,
  range,
  rankingName,
  type TrialRecord,
  UserError,
  unique,
} from '@locos/core';
import { formatHeadFile } from '@locos/heads';
import { clusteredMeans } from '@locos/metrics';
import type { DetectionOutline, Manifest, ScorerOutline } from '../plan/manifest';
import { scorerKey, type Verdict } from '../stages/detect';
import type { UnitStore } from '../work/unit-store';
import { formatJsonLines } from './formats';
import { type Files, headsPath, scoresPath, termPath, trialsPath } from './layout';
import { formatNpy } from './npy';
import { recordStage } from './stage-record';

/** `matrices` are the score and then the terms. */
type ScoredTrial = Verdict & { matrices?: HeadMatrix[] };

export async function readScorer(
  { scope, units }: DetectionOutline,
  scorer: ScorerOutline,
  size: number,
  store: UnitStore,
): Promise<ScoredTrial[]> {
  const width = 1 + (scorer.terms?.length ?? 0);
  const read: ScoredTrial[] = [];
  for (const { digest, trials } of units) {
    const { facts, values } = await store.require<Verdict[]>([scope, digest, scorerKey(scorer)]);
    let taken = 0;
    const take = (): HeadMatrix => values.subarray(size * taken++, size * taken);
    for (const [index, verdict] of facts.entries()) {
      read[trials[index]] = { ...verdict, matrices: verdict.scored ? range(0, width).map(take) : undefined };
    }
  }
  pool(
    read.flatMap(({ matrices }) => (matrices ? [matrices] : [])),
    scorer,
  );
  return read;
}

/** Gives each trial its part of a pooled score. Their mean is that score, and their spread its error, to first order. */
function pool(trials: HeadMatrix[][], { terms = [], pooled = [] }: ScorerOutline): void {
  for (const ratio of trials.length > 0 ? pooled : []) {
    const [top, bottom] = ratio.map((term) => trials.map((matrices) => matrices[1 + terms.indexOf(term)]));
    const [above, below] = [addUp(top), addUp(bottom)];
    trials.forEach(([score], trial) => {
      for (let head = 0; head < score.length; head++) {
        if (below[head] === 0) continue;
        const whole = above[head] / below[head];
        score[head] += whole + ((top[trial][head] - whole * bottom[trial][head]) * trials.length) / below[head];
      }
    });
  }
}

function nonePassed(lines: TrialRecord[]): string {
  const [{ id, output, answer }] = lines;
  return (
    `0 of ${lines.length} passed, so there are no trials to score heads on. In trial ${id} the model said ` +
    `${JSON.stringify(output.slice(0, 80))} where the answer is ${JSON.stringify(answer)}. ` +
    'Try a larger model, shorter prompts, more --max-new-tokens, or --answers forced.'
  );
}

export async function summariseDetection(
  run: Manifest['run'],
  experiment: string | undefined,
  outline: DetectionOutline,
  store: UnitStore,
): Promise<{ record: DetectionRecord; scores: Record<string, HeadScore[]>; files: Files }> {
  const { layers, heads, kvHeads } = run.shape;
  const byScorer: ScoredTrial[][] = [];
  for (const scorer of outline.scorers) byScorer.push(await readScorer(outline, scorer, layers * heads, store));
  let row = 0;
  const lines = outline.trials.map(({ id, cluster, length, depth, answer }, index): TrialRecord => {
    const { output, passed } = byScorer[0][index];
    return { id, cluster, length, depth, answer, output, passed, row: passed ? row++ : null };
  });
  const passed = lines.filter((line) => line.passed);
  const record: DetectionRecord = { ...recordStage(outline, lines, passed), scorers: {}, stable: outline.stable };
  const files: Files = new Map([[trialsPath(experiment), formatJsonLines(lines)]]);
  const scores: Record<string, HeadScore[]> = {};
  const leftOut = new Float32Array(layers * heads).fill(Number.NaN);
  // A further experiment must not cost the study its other results.
  const lacksScores = (why: string): void => {
    if (experiment === undefined) throw new UserError(why);
    record.notes.push(`${why} The study goes on without those scores and their ablations.`);
  };
  if (passed.length === 0) {
    lacksScores(nonePassed(lines));
    return { record, scores, files };
  }

  for (const [index, scorer] of outline.scorers.entries()) {
    const ranking = rankingName(scorer.name, experiment);
    const rows = byScorer[index].filter((_, trial) => lines[trial].passed).map(({ matrices }) => matrices);
    const scored = rows.filter((matrices) => matrices !== undefined);
    if (scored.length === 0) {
      lacksScores(
        `The scorer "${scorer.name}" left out all ${passed.length} trials that passed. See its options in "locos list", or leave it out.`,
      );
      continue;
    }
    const clusters = passed.filter((_, place) => rows[place]).map(({ cluster }) => cluster);
    const estimates = clusteredMeans(
      scored.map(([score]) => score),
      clusters,
    );
    scores[ranking] = allHeads(run.shape).map((head, column) => {
      const { mean, low, high } = estimates[column];
      return { ...head, score: mean, interval: low === null || high === null ? undefined : [low, high] };
    });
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
      answers: outline.settings.answers,
      num_trials_passed: scored.length,
      num_trials_total: lines.length,
      clusters: unique(clusters),
    };
    files.set(headsPath(ranking), formatHeadFile({ meta, scores: scores[ranking] }));
    [scoresPath(ranking), ...(scorer.terms ?? []).map((term) => termPath(ranking, term))].forEach((path, part) => {
      files.set(
        path,
        formatNpy(
          rows.map((matrices) => matrices?.[part] ?? leftOut),
          [layers, heads],
        ),
      );
    });
  }
  return { record, scores, files };
}
