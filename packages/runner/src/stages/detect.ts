import {
  answerStart,
  type Outcome,
  type Reading,
  type Request,
  type RunOptions,
  type Scorer,
  type ScoringContext,
  sum,
  type Tap,
  type Trial,
  type TrialScore,
} from '@locos/core';
import { concatRows, watchFor } from '@locos/core/internal';
import type { Calibration, Detection, PlannedDetection } from '../plan/plan';
import type { Unit } from '../plan/units';
import { judge, packScore } from '../plugins/check-results';
import type { Configured } from '../plugins/configure';
import { blame } from '../plugins/guard';
import type { CountCall } from '../progress/probes';
import { scorerKey } from '../store/keys';
import type { GatedOutput } from '../store/scores';
import type { UnitKey } from '../store/unit-store';
import type { RunContext, Stage, StageInput } from '../work/stage';
import { findAnswerSteps } from './answer-steps';
import { isCutAlike, type SharedPass, sharedPasses } from './calibrate';
import { continuationFor } from './continuation';
import { declaredTokens, modelAfter } from './probe';

type KeyedScorer = Configured<Scorer> & { key: string };
type Scored = Omit<ScoringContext, 'options'>;

/** It depends on all the study's scorers, whichever of them are stored, so that a resumed run gives the same bits. */
function requestFor(trial: Trial, { scorers, answers, set }: PlannedDetection): Request {
  return {
    tokens: trial.tokens,
    continuation: continuationFor(trial, answers, set.seed),
    watch: watchFor(scorers, trial),
  };
}

/** Reads the taps of all observing scorers at once, and gives each its own readings. */
async function readAll(scorers: KeyedScorer[], scored: Scored, outcome: Outcome): Promise<Reading[][]> {
  const taps = scorers.map(({ plugin, options }): Tap[] =>
    'observe' in plugin ? plugin.observe.taps({ ...scored, options }) : [],
  );
  const readings = await outcome.read(taps.flat()).catch(async (error) => {
    for (const [index, { plugin }] of scorers.entries()) {
      await outcome.read(taps[index]).catch(({ message }) => Promise.reject(blame(plugin, message)));
    }
    throw error;
  });
  return taps.map(({ length }) => readings.splice(0, length));
}

/** The units whose pass can also give the means of a calibration. */
function passesShared(
  context: RunContext,
  { units, answers, scorers }: Detection,
  calibrations: Calibration[],
): Map<Unit, SharedPass> {
  const fedAlike = calibrations.filter((one) => one.answers === answers).map((one) => sharedPasses(context, one));
  return new Map(
    units.flatMap((unit) => {
      const [pass] = fedAlike.flatMap((passes) => passes.get(unit.digest) ?? []);
      const isAlike = (trial: Trial): boolean => isCutAlike(trial, unit, watchFor(scorers, trial).from);
      return pass && unit.trials.every(({ build }) => isAlike(build())) ? [[unit, pass]] : [];
    }),
  );
}

export function detectionStage(
  context: RunContext,
  name: string,
  detection: Detection,
  calibrations: Calibration[],
): Stage<KeyedScorer> {
  const { model, store } = context;
  const { scope, scorers } = detection.manifest;
  const size = model.shape.layers * model.shape.heads;
  const shared = passesShared(context, detection, calibrations);
  const group = detection.scorers.map((scorer, index) => ({ ...scorer, key: scorerKey(scorers[index]) }));

  const declared = (some: KeyedScorer[], trial: Trial): number =>
    sum(some.map((scorer) => declaredTokens(scorer, trial, model.shape)));
  // Cutting shards asks for these many times.
  const probing = new Map(
    group
      .filter(({ plugin }) => 'probe' in plugin)
      .map((scorer) => {
        const tokensOf = ({ trials }: Unit): number => sum(trials.map(({ build }) => declared([scorer], build())));
        return [scorer, new Map(detection.units.map((unit) => [unit, tokensOf(unit)]))];
      }),
  );

  /** Each variant's values for a trial that passed. */
  async function score(
    { unit, variants, probes }: StageInput<KeyedScorer>,
    outcome: Outcome,
    said: Omit<Scored, 'model'>,
  ): Promise<Float32Array[]> {
    const { trial } = said;
    // One probe can take longer than a whole unit of other work, so each is stored as it ends.
    const keyOf = ({ key }: KeyedScorer): UnitKey => [scope, unit.digest, `${key} ${trial.id}`];
    const stored = await Promise.all(
      variants.map((scorer) => (probing.has(scorer) ? store.read(keyOf(scorer)) : undefined)),
    );
    const missing = variants.filter((scorer, place) => probing.has(scorer) && !stored[place]);
    probes.skip(declared(variants, trial) - declared(missing, trial));

    async function scoreAll(count?: CountCall): Promise<Float32Array[]> {
      const scored = { ...said, model: modelAfter(context, outcome, trial, count) };
      const readings = await readAll(variants, scored, outcome);
      return Array.fromAsync(variants, async (scorer, place) => {
        const { plugin, options } = scorer;
        const pack = (result: TrialScore): Float32Array => packScore(result, plugin, trial.id, size);
        if ('observe' in plugin) return pack(await plugin.observe.reduce(readings[place], { ...scored, options }));
        if (stored[place]) return stored[place].values;
        const values = pack(await plugin.probe({ ...scored, options }));
        await store.write(keyOf(scorer), null, values);
        return values;
      });
    }
    return missing.length > 0 ? probes.track(declared(missing, trial), scoreAll) : scoreAll();
  }

  async function compute(input: StageInput<KeyedScorer>): Promise<void> {
    const { unit, variants, options, probes, save } = input;
    const trials = unit.trials.map(({ build }) => build());
    const results: (Omit<GatedOutput, 'scored'> & { values: Float32Array[] })[] = [];
    const isProbed = variants.some((scorer) => probing.has(scorer));
    const done = { tokens: 0, trials: 0 };
    const report = (tokens: number): void => {
      done.tokens = tokens;
      options.onProgress(tokens, isProbed ? done.trials / trials.length : tokens);
    };
    /** The progress of a call that computes from one share of the unit's tokens to another. */
    const between = (from: number, to: number): RunOptions => ({
      ...options,
      onProgress: (share) => report(from + share * (to - from)),
    });

    const opening = unit.prefixTokens / (unit.prefixTokens + unit.tokens);
    const calibrating = await shared.get(unit)?.begin(trials, between(0, opening));
    const requests = trials.map((trial, index) => ({
      ...requestFor(trial, detection),
      means: calibrating?.means[index],
    }));
    for await (const outcome of model.run(requests, between(done.tokens, 1))) {
      const { index, steps } = outcome;
      const [trial, output] = [trials[index], outcome.text.trim()];
      await calibrating?.read(outcome);
      const gated = (): Scored['answerSteps'] =>
        judge(detection.set.benchmark.plugin, trial.item, output).passed
          ? findAnswerSteps(steps, trial.item.answers, model.tokenizer, trial.item)
          : [];
      const forced = (): Scored['answerSteps'] => steps.slice(answerStart(trial.gold.tokens, model.tokenizer));
      const answerSteps = detection.answers === 'forced' ? forced() : gated();
      const passed = answerSteps.length > 0;
      if (!passed) probes.fail(declared(variants, trial));
      results[index] = {
        output,
        passed,
        values: passed ? await score(input, outcome, { trial, steps, answerSteps }) : [],
      };
      done.trials++;
      if (isProbed) report(done.tokens);
    }

    // The means go first: once the scores are stored, this pass is not made again.
    await calibrating?.save();
    const saves = variants.map((scorer, place) => {
      const verdicts = results.map(
        ({ values, ...verdict }): GatedOutput => ({ ...verdict, scored: values[place]?.length > 0 }),
      );
      return save(scorer, verdicts, concatRows(results.map(({ values }) => values[place] ?? new Float32Array())));
    });
    await Promise.all(saves);
  }

  return {
    name,
    scope,
    units: detection.units,
    groups: [group],
    probing: (unit, variants) => sum(variants.map((scorer) => probing.get(scorer)?.get(unit) ?? 0)),
    alsoStores: (unit) => shared.get(unit)?.keys ?? [],
    compute,
  };
}
