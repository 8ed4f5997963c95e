import { hasSettled } from '@locos/analysis';
import { percent } from '@locos/core/internal';
import type { Detection, StablePlan } from '../plan/plan';
import { matricesOf, readScores } from '../store/scores';
import { perform } from '../work/perform';
import { type RunContext, tokensOf, type WorkItem } from '../work/stage';

/** Runs a detection look by look, and returns it cut down to the trials that it took. `work` has an item for each unit, and `later` counts tokens. */
export async function detectUntilStable(
  context: RunContext,
  detection: Detection,
  { goal, draws, looks }: StablePlan,
  work: WorkItem[],
  later: number,
): Promise<Detection> {
  const { store, model } = context;
  const { manifest } = detection;
  const [scorer] = manifest.scorers;
  const total = looks[looks.length - 1].draws;
  let [done, settled] = [0, false];
  for (const look of looks) {
    await perform(context, work.slice(done, look.units), tokensOf(work.slice(look.units)) + later);
    done = look.units;
    if (look.draws === total) break;
    const soFar = { ...manifest, units: manifest.units.slice(0, done) };
    const read = await readScores({ detection: soFar, scorer, size: model.shape.layers * model.shape.heads, store });
    const scored = read.flatMap((trial, place) => (trial.matrix ? String(draws[place]) : []));
    settled = hasSettled({ matrices: matricesOf(read), draws: scored, made: look.draws, total }, goal);
    if (settled) break;
  }

  const units = manifest.units.slice(0, done);
  const trials = manifest.trials.slice(0, units.flatMap((unit) => unit.trials).length);
  const planned = manifest.trials.length;
  const top = `The top ${goal.k} of ${scorer.name}`;
  const confidence = goal.confidence.toLocaleString('en', { style: 'percent', maximumFractionDigits: 4 });
  const note = settled
    ? `${top} settled after ${trials.length} of ${planned} trials: with ${confidence} confidence, at least ${percent(goal.share)} of them are those that all the trials would give.`
    : `${top} had not settled at the last look, so all ${planned} trials were run.`;
  const stable = { ...goal, scorer: scorer.name, settled, planned };
  return { ...detection, manifest: { ...manifest, units, trials, stable, notes: [...manifest.notes, note] } };
}
