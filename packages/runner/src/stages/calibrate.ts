// A prompt's mean is stored in two parts: that of the tokens which it shares with its unit's prefix, and that of the rest.
// One pass over a prefix gives the first for all its prompts. The second comes from the pass over a unit, which is
// detection's own where it has the same unit. That pass is cut in the same places either way, so the bits are the same.

import { meansByHead, readSpanMeans } from '@locos/ablation/internal';
import {
  groupBy,
  type Head,
  hashOf,
  type Model,
  mapOutcomes,
  type Outcome,
  type Request,
  type RunOptions,
  type Span,
  sum,
  type Trial,
} from '@locos/core';
import { addInto, commonPrefixLength, largest, unique } from '@locos/core/internal';
import type { Calibration } from '../plan/plan';
import type { Unit } from '../plan/units';
import { CALIBRATION_SCOPE } from '../store/keys';
import type { UnitKey } from '../store/unit-store';
import type { RunContext, Stage } from '../work/stage';
import { continuationFor } from './continuation';

/** The work on a prefix has no trials of its own, and stands `before` the units that open with it. */
type Part = Unit & { before?: Unit[] };

const variantOf = ({ site, answers }: Calibration): string => `${site} ${answers}`;
const keyOf = (calibration: Calibration, { digest }: Part): UnitKey => [
  CALIBRATION_SCOPE,
  digest,
  variantOf(calibration),
];

/** The last token is always a prompt's own, since its logits are read. */
function ownStart({ tokens }: Trial, { prefix }: Unit): number {
  return Math.min(commonPrefixLength(tokens, prefix), tokens.length - 1);
}

function partsOf({ units }: Calibration): Part[] {
  return groupBy(units, ({ prefix }) => prefix).flatMap((before) => {
    const digest = hashOf('prefix', ...before.map((unit) => unit.digest));
    const prefixTokens = largest(before.map((unit) => unit.prefixTokens));
    return [{ trials: [], prefix: before[0].prefix, digest, tokens: 0, prefixTokens, before }, ...before];
  });
}

/** The sum of some prompts' means, each weighted by the share of its prompt that it covers. */
function weightedSum({ shape }: Model, terms: [mean: Float32Array, share: number][]): Float32Array {
  const total = new Float64Array(shape.layers * shape.heads * shape.headDim);
  for (const [mean, share] of terms) addInto(total, mean, share);
  return Float32Array.from(total);
}

async function sumOverPrefix(
  model: Model,
  { site }: Calibration,
  units: Unit[],
  options: RunOptions,
): Promise<Float32Array> {
  const prompts = units
    .flatMap((unit) => unit.trials.map(({ build, length }) => ({ end: ownStart(build(), unit), length })))
    .filter(({ end }) => end > 0);
  const ends = unique(prompts.map(({ end }) => end));
  const means = { site, spans: ends.map((end): Span => [0, end]) };
  const requests = ends.length > 0 ? [{ tokens: units[0].prefix.slice(0, largest(ends)), means }] : [];
  const [byEnd] = await mapOutcomes(model, requests, (outcome) => readSpanMeans(outcome, means), options);
  return weightedSum(
    model,
    prompts.map(({ end, length }) => [byEnd[ends.indexOf(end)], end / length]),
  );
}

/** Takes a unit's part of the means from a pass over its trials. */
export interface MeansReader {
  /** What each trial's request must name. */
  means: Required<Request>['means'][];
  read(outcome: Outcome): Promise<void>;
  /** Stores the part, once every outcome has been read. */
  save(): Promise<void>;
}

function readerOf({ model, store }: RunContext, calibration: Calibration, unit: Unit, trials: Trial[]): MeansReader {
  const spans = trials.map((trial): Span => [ownStart(trial, unit), trial.tokens.length]);
  const means = spans.map((span) => ({ site: calibration.site, spans: [span] }));
  const terms: [Float32Array, number][] = [];
  return {
    means,
    async read(outcome) {
      const [start, end] = spans[outcome.index];
      terms[outcome.index] = [(await readSpanMeans(outcome, means[outcome.index]))[0], (end - start) / end];
    },
    save: () => store.write(keyOf(calibration, unit), null, weightedSum(model, terms)),
  };
}

/** Stores, for each prefix and each unit, its part of the sum of the prompts' means on the unablated model. */
export function calibrationStage(context: RunContext, calibration: Calibration): Stage {
  const { model } = context;
  /** Feeds in what detection does, and decodes no further. */
  function requestFor(trial: Trial): Request {
    const { tokens, gold } = trial;
    const continuation = continuationFor(trial, calibration.answers);
    if (continuation.kind === 'forced') return { tokens, continuation };
    const maxTokens = Math.min(continuation.maxTokens, gold.tokens.length + 1, model.shape.context - tokens.length + 1);
    return { tokens, continuation: { ...continuation, maxTokens } };
  }

  return {
    name: 'calibrate',
    scope: CALIBRATION_SCOPE,
    units: partsOf(calibration),
    groups: [[{ key: variantOf(calibration) }]],
    async compute({ unit, variants: [variant], options, save }) {
      const { before }: Part = unit;
      if (before) return save(variant, null, await sumOverPrefix(model, calibration, before, options));
      const trials = unit.trials.map(({ build }) => build());
      const reader = readerOf(context, calibration, unit, trials);
      const requests = trials.map((trial, index) => ({ ...requestFor(trial), means: reader.means[index] }));
      await mapOutcomes(model, requests, reader.read, options);
      await reader.save();
    },
  };
}

/** What detection's pass over one unit does for a calibration. */
export interface SharedPass {
  /** The results that it stores. */
  keys: UnitKey[];
  /** Sums the prefix, whose cache the pass then starts from. Gives a reader, unless the unit's part is stored. */
  begin(trials: Trial[], options: RunOptions): Promise<MeansReader | undefined>;
}

/** By the digests of the calibration's units. */
export function sharedPasses(context: RunContext, calibration: Calibration): Map<string, SharedPass> {
  const { model, store } = context;
  const passOver = (unit: Unit, opening: Part, units: Unit[]): SharedPass => ({
    keys: [opening, unit].map((part) => keyOf(calibration, part)),
    async begin(trials, options) {
      const key = keyOf(calibration, opening);
      if (!(await store.read(key)))
        await store.write(key, null, await sumOverPrefix(model, calibration, units, options));
      return (await store.read(keyOf(calibration, unit))) ? undefined : readerOf(context, calibration, unit, trials);
    },
  });
  return new Map(
    partsOf(calibration).flatMap((part) => {
      const { before = [] } = part;
      return before.map((unit) => [unit.digest, passOver(unit, part, before)] as const);
    }),
  );
}

/** A request that watches its prompt's opening leaves the prefix early, and so is cut in other places than calibration's. */
export function isCutAlike(trial: Trial, unit: Unit, watchFrom: number): boolean {
  return watchFrom > ownStart(trial, unit) || watchFrom === trial.tokens.length - 1;
}

/** Each head's mean: over each prompt's tokens, then over the prompts. */
export async function readMeans(
  { model, store }: RunContext,
  calibration: Calibration,
): Promise<(head: Head) => Float32Array> {
  const { layers, heads, headDim } = model.shape;
  const totals = new Float64Array(layers * heads * headDim);
  for (const part of partsOf(calibration)) addInto(totals, (await store.require(keyOf(calibration, part))).values);
  const prompts = sum(calibration.units.map(({ trials }) => trials.length));
  const means = Float32Array.from(totals, (total) => total / prompts);
  return meansByHead(means, model.shape);
}
