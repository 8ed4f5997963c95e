import {
  answerStart,
  hashOf,
  type Model,
  type Outcome,
  type Reading,
  type Request,
  type Scorer,
  type ScoringContext,
  sum,
  type Tap,
  type Trial,
  type TrialScore,
} from '@locos/core';
import { concatRows, continuationOf, watchFor } from '@locos/core/internal';
import type { Detection, PlannedDetection } from '../plan/plan';
import { judge, packScore } from '../plugins/check-results';
import type { Configured } from '../plugins/configure';
import { blame } from '../plugins/guard';
import { withMembers } from '../plugins/with-members';
import { scorerKey } from '../store/keys';
import type { GatedOutput } from '../store/scores';
import type { UnitKey } from '../store/unit-store';
import type { RunContext, Stage, StageInput } from '../work/stage';
import { findAnswerSteps } from './answer-steps';

type KeyedScorer = Configured<Scorer> & { key: string };
type Scored = Omit<ScoringContext, 'options'>;

/** It depends on all the study's scorers, whichever of them are stored, so that a resumed run gives the same bits. */
function requestFor(trial: Trial, { scorers, answers, set }: PlannedDetection): Request {
  const { id, tokens, gold, item } = trial;
  return {
    tokens,
    continuation:
      answers === 'forced'
        ? { kind: 'forced', tokens: gold.tokens }
        : continuationOf(item.decoding, hashOf(set.seed, id), gold.tokens),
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

export function detectionStage({ model, store }: RunContext, name: string, detection: Detection): Stage<KeyedScorer> {
  const { scope, scorers } = detection.manifest;
  const size = model.shape.layers * model.shape.heads;
  const passesOf = (list: Configured<Scorer>[]): number =>
    1 + sum(list.map(({ plugin }) => ('probe' in plugin ? (plugin.passes?.(model.shape) ?? 1) : 0)));

  async function score(
    scorer: KeyedScorer,
    readings: Reading[],
    scored: Scored,
    digest: string,
  ): Promise<Float32Array> {
    const { plugin, options } = scorer;
    const pack = (result: TrialScore): Float32Array => packScore(result, plugin, scored.trial.id, size);
    if ('observe' in plugin) return pack(await plugin.observe.reduce(readings, { ...scored, options }));
    // One probe can take longer than a whole unit of other work, so each is stored as it ends.
    const key: UnitKey = [scope, digest, `${scorer.key} ${scored.trial.id}`];
    const stored = await store.read(key);
    const values = stored?.values ?? pack(await plugin.probe({ ...scored, options }));
    if (!stored) await store.write(key, null, values);
    return values;
  }

  async function compute({ unit, variants, options, save }: StageInput<KeyedScorer>): Promise<void> {
    const trials = unit.trials.map(({ build }) => build());
    const results: (Omit<GatedOutput, 'scored'> & { values: Float32Array[] })[] = [];
    const passes = passesOf(variants);
    const done = { pass: 0, trials: 0 };
    const report = (probe: number): void =>
      options.onProgress?.((done.pass + ((passes - 1) * (done.trials + probe)) / trials.length) / passes);
    const onProgress = (share: number): void => {
      done.pass = share;
      report(0);
    };

    for await (const outcome of model.run(
      trials.map((trial) => requestFor(trial, detection)),
      { ...options, onProgress },
    )) {
      const { index, steps } = outcome;
      const [trial, output] = [trials[index], outcome.text.trim()];
      const gated = (): Scored['answerSteps'] =>
        judge(detection.set.benchmark.plugin, trial.item, output).passed
          ? findAnswerSteps(steps, trial.item.answers, model.tokenizer, trial.item)
          : [];
      const forced = (): Scored['answerSteps'] => steps.slice(answerStart(trial.gold.tokens, model.tokenizer));
      const answerSteps = detection.answers === 'forced' ? forced() : gated();
      const run: Model['run'] = (requests, own) =>
        (outcome.run ?? model.run.bind(model))(requests, {
          signal: options.signal,
          onProgress: requests.length > 1 ? report : undefined,
          ...own,
        });
      const scored = { trial, steps, answerSteps, model: withMembers(model, { run }) };
      const values: Float32Array[] = [];
      if (answerSteps.length > 0) {
        const readings = await readAll(variants, scored, outcome);
        for (const [place, scorer] of variants.entries())
          values.push(await score(scorer, readings[place], scored, unit.digest));
      }
      results[index] = { output, passed: answerSteps.length > 0, values };
      done.trials++;
    }

    const saves = variants.map((scorer, place) => {
      const verdicts = results.map(
        ({ values, ...verdict }): GatedOutput => ({ ...verdict, scored: values[place]?.length > 0 }),
      );
      return save(scorer, verdicts, concatRows(results.map(({ values }) => values[place] ?? new Float32Array())));
    });
    await Promise.all(saves);
  }

  const group = detection.scorers.map((scorer, index) => ({ ...scorer, key: scorerKey(scorers[index]) }));
  return { name, scope, units: detection.units, groups: [group], passes: passesOf(group), compute };
}
