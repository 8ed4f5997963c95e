import {
  type Benchmark,
  type HeadMatrix,
  type Outcome,
  type Request,
  type Scorer,
  type ScoringContext,
  type Trial,
  UserError,
} from '@locos/core';
import type { PlannedTrial } from '@locos/haystack';
import type { Configured } from '../settings';
import { workOf } from '../work/progress';
import type { StoredUnit } from '../work/unit-store';
import type { Unit } from '../work/units';
import type { Workbench } from '../work/workbench';
import { findAnswerSteps } from './answer-steps';

export interface DetectionTask {
  benchmark: Configured<Benchmark>;
  scorers: Configured<Scorer>[];
  answers: 'generated' | 'forced';
}

interface Verdict {
  output: string;
  passed: boolean;
}

export interface DetectedTrial extends Verdict {
  trial: PlannedTrial;
  /** One for each scorer, if the trial passed. */
  matrices: HeadMatrix[];
}

type Scored = Omit<ScoringContext, 'options'>;

function requestFor({ tokens, gold, item }: Trial, answers: DetectionTask['answers']): Request {
  return {
    tokens,
    continuation:
      answers === 'forced'
        ? { kind: 'forced', tokens: gold.tokens }
        : { kind: 'greedy', ...item.decoding, draft: gold.tokens },
    watch: { sites: ['q', 'z', 'resid', 'pattern', 'contribution'], from: tokens.length - 1 },
  };
}

function checked(matrix: HeadMatrix, { name }: Scorer, { trial, model }: Scored): HeadMatrix {
  const size = model.shape.layers * model.shape.heads;
  if (matrix?.length === size && matrix.every(Number.isFinite)) return matrix;
  const problem = matrix?.length === size ? 'a score that is not finite' : `${matrix?.length} scores for ${size} heads`;
  throw new UserError(`The scorer "${name}" gave ${problem} on trial ${trial.id}. Fix it, or leave it out.`);
}

/** Reads the taps of all observing scorers at once. The places of probing scorers are left empty. */
async function observe(
  scorers: Configured<Scorer>[],
  scored: Scored,
  outcome: Outcome,
): Promise<(HeadMatrix | undefined)[]> {
  const taps = scorers.map(({ plugin, options }) =>
    'observe' in plugin ? plugin.observe.taps({ ...scored, options }) : [],
  );
  const readings = await outcome.read(taps.flat());
  return scorers.map(({ plugin, options }, index) => {
    const own = readings.splice(0, taps[index].length);
    return 'observe' in plugin
      ? checked(plugin.observe.reduce(own, { ...scored, options }), plugin, scored)
      : undefined;
  });
}

/** One pass over the unit's trials; returns what to store for each of `task.scorers`. */
async function scoreUnit(
  { model, signal }: Workbench,
  task: DetectionTask,
  unit: Unit,
  onProgress: (share: number) => void,
): Promise<StoredUnit<Verdict[]>[]> {
  const trials = unit.trials.map(({ build }) => build());
  const requests = trials.map((trial) => requestFor(trial, task.answers));
  const facts: Verdict[] = [];
  const passes: { scored: Scored; observed: (HeadMatrix | undefined)[] }[] = [];
  for await (const outcome of model.run(requests, { stem: unit.stem, onProgress, signal })) {
    const { index, steps } = outcome;
    const trial = trials[index];
    const output = outcome.text.trim();
    const gated = (): Scored['answerSteps'] =>
      task.benchmark.plugin.judge(trial.item, output).passed
        ? findAnswerSteps(steps, trial.item.answers, model.tokenizer)
        : [];
    const scored = { trial, steps, answerSteps: task.answers === 'forced' ? steps : gated(), model };
    facts[index] = { output, passed: scored.answerSteps.length > 0 };
    if (facts[index].passed) passes[index] = { scored, observed: await observe(task.scorers, scored, outcome) };
  }

  const size = model.shape.layers * model.shape.heads;
  const results = task.scorers.map(() => ({ facts, values: new Float32Array(trials.length * size) }));
  for (const [index, pass] of passes.entries()) {
    if (!pass) continue;
    for (const [place, { plugin, options }] of task.scorers.entries()) {
      const probed = 'probe' in plugin && checked(await plugin.probe({ ...pass.scored, options }), plugin, pass.scored);
      results[place].values.set(probed || (pass.observed[place] as HeadMatrix), index * size);
    }
  }
  return results;
}

/** Scores every trial with every scorer, computing only what the store lacks. */
export async function detect(bench: Workbench, task: DetectionTask, units: Unit[]): Promise<DetectedTrial[]> {
  const { store, progress, model } = bench;
  const size = model.shape.layers * model.shape.heads;
  const detected: DetectedTrial[] = [];
  progress.begin('detect', workOf(units));
  for (const unit of units) {
    const keyOf = ({ identity }: Configured<Scorer>): unknown => [
      'detect',
      unit.digest,
      task.benchmark.identity,
      task.answers,
      identity,
    ];
    const stored = await Promise.all(task.scorers.map((scorer) => store.read<Verdict[]>(keyOf(scorer))));
    const missing = task.scorers.filter((_, index) => !stored[index]);
    if (missing.length === 0) {
      progress.skip(workOf([unit]));
    } else {
      const computed = await progress.track(workOf([unit]), (report) =>
        scoreUnit(bench, { ...task, scorers: missing }, unit, report),
      );
      for (const [index, { facts, values }] of computed.entries()) {
        stored[task.scorers.indexOf(missing[index])] = await store.write(keyOf(missing[index]), facts, values);
      }
    }
    const results = stored as StoredUnit<Verdict[]>[];
    for (const [index, verdict] of results[0].facts.entries()) {
      const matrices = verdict.passed
        ? results.map(({ values }) => values.subarray(index * size, (index + 1) * size))
        : [];
      detected.push({ trial: unit.trials[index], ...verdict, matrices });
    }
  }
  if (detected.some(({ passed }) => passed)) return detected;
  const [{ trial, output }] = detected;
  throw new UserError(
    `0 of ${detected.length} passed, so there are no trials to score heads on. In trial ${trial.id} the model said ` +
      `${JSON.stringify(output.slice(0, 80))} where the answer is ${JSON.stringify(trial.item.answers[0])}. ` +
      'Try a larger model, shorter prompts, more --max-new-tokens, or --answers forced.',
  );
}
