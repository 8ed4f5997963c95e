// Everything about a compression that can be checked before the weights are fetched.
import { type StreamingOptions, streaming } from '@locos/ablation';
import { badSetting, type ModelOutline, range, serves, userError, z } from '@locos/core';
import { unique, validate } from '@locos/core/internal';
import type { PromptSettings } from '@locos/runner';
import {
  assertOptionsUsed,
  chooseHeads,
  configure,
  groupIntoUnits,
  loadTrialSet,
  type TrialSet,
} from '@locos/runner/internal';
import { streamableGroups } from './learn-gates';
import { type CompressSettings, DEFAULTS } from './settings';
import { starterAndRuler } from './starter-and-ruler';
import { type TrainingPrompt, trainingPrompts } from './training-prompts';

/** The shares of the KV groups that keep their cache. */
const KEPT = [1 / 8, 1 / 4, 1 / 2, 3 / 4];
/** About the most tokens of a built-in prompt that are not filler. */
const BESIDE_FILLER = 200;
const DEPTHS = 3;

const numbersSchema = z.object({
  limit: z.int().min(1).default(DEFAULTS.limit),
  evalLimit: z.int().min(1).default(DEFAULTS.evalLimit),
  steps: z.int().min(1).max(100_000).default(DEFAULTS.steps),
  tolerance: z.number().min(0).max(100).default(DEFAULTS.tolerance),
});

export interface CompressPlan extends z.infer<typeof numbersSchema> {
  prompts: PromptSettings;
  streaming: StreamingOptions;
  ks: number[];
  trainingSet: TrialSet;
  training: TrainingPrompt[];
}

function nothingToDrop({ sink, recent }: StreamingOptions): Error {
  return badSetting(
    'lengths',
    `A streaming head keeps the first ${sink} tokens of a context and the last ${recent}, which leaves too little of these prompts to drop. ` +
      'Use longer prompts (`lengths`), or `set: streaming.sink=16` and `set: streaming.recent=64`.',
  );
}

/** Depths at which a needle lies in what is dropped, for prompts of `length` tokens or more. */
function hiddenDepths(length: number, options: StreamingOptions): number[] {
  const filler = length - BESIDE_FILLER;
  if (filler <= options.sink + options.recent) throw nothingToDrop(options);
  const [first, last] = [options.sink / filler, 1 - options.recent / filler];
  return unique(range(0, DEPTHS).map((point) => Math.round(100 * (first + ((last - first) * (point + 0.5)) / DEPTHS))));
}

export async function planCompression(settings: CompressSettings, model: ModelOutline): Promise<CompressPlan> {
  const numbers = validate(numbersSchema, settings, 'The settings of compress');
  const { benchmark = starterAndRuler(), scorers = [], data, adapter, set } = settings;
  const engine = configure(streaming(), settings);
  const options = engine.options as StreamingOptions;
  assertOptionsUsed([set], [adapter, benchmark, engine.plugin, ...scorers]);
  if (!serves(model, 'effect'))
    throw userError(
      'unsupported',
      `Gates are learned from gradients, which the adapter "${adapter.name}" does not give. Use another.`,
      'adapter',
    );
  const groups = streamableGroups(model.shape).length;
  if (groups === 0)
    throw userError(
      'unsupported',
      `Every layer of ${model.name} has a sliding window, so it has no cache to drop.`,
      'model',
    );

  // The prompts of a user's own file are finished, unless they are asked to grow.
  const grows = !data || benchmark.gridded;
  const lengths = settings.lengths ?? (grows ? [DEFAULTS.length] : undefined);
  const depths = settings.depths ?? (lengths && hiddenDepths(Math.min(...lengths), options));
  const prompts = { ...settings, benchmark, lengths, depths };
  const trainingSet = await loadTrialSet(prompts, model, { side: 'detection', limit: numbers.limit, generates: false });
  const training = trainingPrompts(groupIntoUnits(trainingSet.trials), options);
  if (training.length === 0) throw nothingToDrop(options);

  const ks = settings.ks ?? unique(KEPT.map((share) => Math.max(1, Math.round(share * groups))));
  // The sweep comes last, so its mistakes are looked for now.
  await loadTrialSet(prompts, model, { side: 'evaluation', limit: numbers.evalLimit, generates: true });
  await chooseHeads(
    { engine: engine.plugin, rankings: ['gates'], files: settings.files, ks },
    { shape: model.shape, known: ['gates'], seed: trainingSet.seed },
  );
  return { ...numbers, prompts, streaming: options, ks, trainingSet, training };
}
