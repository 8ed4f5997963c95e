import { addUp, type HeadMatrix } from '@locos/core';
import type { DetectionManifest, ScorerManifest } from '../manifest/manifest';
import { scorerKey } from './keys';
import type { StoredUnit, UnitStore } from './unit-store';

/** What is stored of each trial. A scorer's values follow for those that it `scored`. */
export interface GatedOutput {
  output: string;
  passed: boolean;
  scored: boolean;
}

/** Without a matrix, the scorer left the trial out. */
export type ScoredTrial = GatedOutput & { matrix?: HeadMatrix };

/** What is stored of one scorer. */
export interface StoredScorer {
  detection: Pick<DetectionManifest, 'scope' | 'units'>;
  scorer: ScorerManifest;
  /** The number of heads. */
  size: number;
  store: UnitStore;
}

/** Each trial with one of the scorer's terms, or with its score as it was stored. */
export async function readTerm(
  { detection, scorer, size, store }: StoredScorer,
  term?: string,
): Promise<ScoredTrial[]> {
  const parts = [undefined, ...(scorer.terms ?? [])];
  const read: ScoredTrial[] = [];
  await store.requireEach(
    [detection.scope, detection.units, scorerKey(scorer)],
    ({ facts, values }: StoredUnit<GatedOutput[]>, { trials }) => {
      let at = parts.indexOf(term) * size;
      for (const [index, verdict] of facts.entries()) {
        read[trials[index]] = { ...verdict, matrix: verdict.scored ? values.slice(at, at + size) : undefined };
        if (verdict.scored) at += parts.length * size;
      }
    },
  );
  return read;
}

export const matricesOf = (trials: ScoredTrial[]): HeadMatrix[] => trials.flatMap(({ matrix }) => matrix ?? []);

/** Gives each trial its part of a pooled score. Their mean is that score, and their spread its error, to first order. */
function pool(scores: HeadMatrix[], top: HeadMatrix[], bottom: HeadMatrix[]): void {
  const [above, below] = [addUp(top), addUp(bottom)];
  scores.forEach((score, trial) => {
    for (let head = 0; head < score.length; head++) {
      if (below[head] === 0) continue;
      const whole = above[head] / below[head];
      score[head] += whole + ((top[trial][head] - whole * bottom[trial][head]) * scores.length) / below[head];
    }
  });
}

export async function readScores(stored: StoredScorer): Promise<ScoredTrial[]> {
  const read = await readTerm(stored);
  const scores = matricesOf(read);
  for (const [top, bottom] of scores.length > 0 ? (stored.scorer.pooled ?? []) : [])
    pool(scores, matricesOf(await readTerm(stored, top)), matricesOf(await readTerm(stored, bottom)));
  return read;
}
