import { hasSettled } from '@locos/analysis';
import type { LoadedStudy } from '../load-study';
import { matricesOf, readScores } from '../output/read-scorer';
import type { OpenEndedDetection } from '../stages/schedule';
import type { Piece } from '../work/stage';
import { percent } from './percent';

/** Runs a detection look by look, and cuts its outline down to the trials that it took. */
export async function detectUntilStable(
  { manifest, store, perform }: LoadedStudy,
  { outline, pieces, goal, draws, looks }: OpenEndedDetection,
  later: Piece[],
): Promise<void> {
  const { trials, units, scorers } = outline;
  const { layers, heads } = manifest.run.shape;
  const total = looks[looks.length - 1].draws;
  let [done, settled] = [0, false];
  for (const look of looks) {
    await perform(pieces.slice(done, look.units), [...pieces.slice(look.units), ...later]);
    done = look.units;
    if (look.draws === total) break;
    const detection = { ...outline, units: units.slice(0, done) };
    const read = await readScores({ detection, scorer: scorers[0], size: layers * heads, store });
    const scored = read.flatMap((trial, place) => (trial.matrix ? String(draws[place]) : []));
    settled = hasSettled({ matrices: matricesOf(read), draws: scored, made: look.draws, total }, goal);
    if (settled) break;
  }

  outline.units = units.slice(0, done);
  outline.trials = trials.slice(0, outline.units.flatMap((unit) => unit.trials).length);
  outline.stable = { ...goal, scorer: scorers[0].name, settled, planned: trials.length };
  const top = `The top ${goal.k} of ${scorers[0].name}`;
  outline.notes.push(
    settled
      ? `${top} settled after ${outline.trials.length} of ${trials.length} trials: with ${percent(goal.confidence, 4)} confidence, at least ${percent(goal.share)} of them are those that all the trials would give.`
      : `${top} had not settled at the last look, so all ${trials.length} trials were run.`,
  );
}
