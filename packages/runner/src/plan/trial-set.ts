import { type Benchmark, type Item, type ModelOutline, type Side, sum, UserError, userError } from '@locos/core';
import { largest, unique } from '@locos/core/internal';
import { type Grid, type PlannedTrial, planTrials, resolveGrid } from '@locos/haystack';
import { MAX_TRIALS } from '@locos/haystack/internal';
import { OPTIONS } from '../options';
import { checkItems } from '../plugins/check-results';
import { type Configured, configure } from '../plugins/configure';
import type { PromptSettings } from '../settings';
import { makeRoomForAnswers } from './answer-room';

const MAX_CHARACTERS_A_TOKEN = 50;
const LEAST_OUTPUT = 32;

/** The trials of one stage. */
export interface TrialSet {
  benchmark: Configured<Benchmark>;
  seed: number;
  trials: PlannedTrial[];
  /** For `run.json`. */
  settings: Record<string, unknown>;
  notes: string[];
}

export interface TrialSelection {
  side: Side;
  limit?: number;
  /** Whether the model writes its own answers, which need room in its context. */
  generates: boolean;
}

/** With the longer of its output and its gold answer, whose last token is never fed back. */
export function sequenceLength({ length, item, gold }: PlannedTrial, generates = true): number {
  return length + Math.max(generates ? item.decoding.maxTokens : 1, gold.tokens.length) - 1;
}

function tooLong(subject: string, { name, shape }: ModelOutline, advice: string): UserError {
  return userError(
    'too-large',
    `${subject}, but ${name} has a context of ${shape.context} tokens. ${advice}`,
    'lengths',
  );
}

/** Tokenising a whole library only to refuse it would take minutes. */
function assertWorthEncoding({ id, prompt }: Item, model: ModelOutline): void {
  if ('tokens' in prompt) return;
  const characters = 'text' in prompt ? prompt.text.length : sum(prompt.messages.map(({ content }) => content.length));
  if (characters > MAX_CHARACTERS_A_TOKEN * model.shape.context) {
    throw tooLong(`Trial ${id} has a prompt of ${characters} characters`, model, 'Shorten the prompt.');
  }
}

function assertRunnable(trial: PlannedTrial, model: ModelOutline, generates: boolean): void {
  const answer = sequenceLength(trial, generates) - trial.length + 1;
  if (sequenceLength(trial, generates) > model.shape.context) {
    const subject = `Trial ${trial.id} has a prompt of ${trial.length} tokens and up to ${answer} for its answer`;
    throw tooLong(subject, model, 'Shorten the prompt, or lower `lengths` or `maxNewTokens`.');
  }
  const { prompt } = trial.item;
  const unknown = 'tokens' in prompt ? prompt.tokens.find((token) => token >= model.shape.vocabulary) : undefined;
  if (unknown !== undefined) {
    throw new UserError(
      `Trial ${trial.id} has token ${unknown}, but ${model.name} has ${model.shape.vocabulary}. Tokenise it for this model.`,
    );
  }
}

function gridFor(
  settings: PromptSettings,
  model: ModelOutline,
  maxTokens: number,
  generates: boolean,
  notes: string[],
): Grid | undefined {
  const { benchmark, lengths, depths, shrinkToFit } = settings;
  if (!benchmark.gridded && !lengths && !depths) return undefined;
  const { context } = model.shape;
  const room = context - maxTokens + 1;
  if (room < 1) throw tooLong(`An answer may take ${maxTokens} tokens`, model, 'Lower `maxNewTokens`.');
  const grid = resolveGrid({ lengths, depths }, room);
  const longest = largest(grid.lengths);
  if (longest <= (generates ? room : context)) return grid;
  if (!shrinkToFit) {
    throw tooLong(
      `Prompts of ${longest} tokens are asked for, with ${maxTokens} for the answer`,
      model,
      `Use \`lengths\` of at most ${room}. To go further, give \`model\` a folder whose config.json has the rope_scaling that the model's publisher advises, or a larger max_position_embeddings.`,
    );
  }
  const shortest = Math.min(...grid.lengths, Math.floor(room / 2));
  const fitted = (length: number): number =>
    Math.round(shortest + ((length - shortest) * (room - shortest)) / (longest - shortest));
  notes.push(`Lengths of up to ${longest} tokens are scaled down to ${room}, to fit the model's context.`);
  return { ...grid, lengths: unique(grid.lengths.map(fitted)) };
}

/** Gives each output the room that its prompt leaves, and drops the prompts that leave next to none. */
function fitOutputs(trials: PlannedTrial[], model: ModelOutline, notes: string[]): PlannedTrial[] {
  const { context } = model.shape;
  const cramped = trials.filter((trial) => sequenceLength(trial) > context);
  const dropped = new Set(
    cramped.filter(({ length, gold }) => context - length < Math.max(LEAST_OUTPUT, gold.tokens.length)),
  );
  if (cramped.length === 0 || dropped.size === trials.length) return trials;
  for (const { item, length } of cramped) item.decoding.maxTokens = context - length + 1;
  notes.push(
    `The model's context limits the output of ${cramped.length - dropped.size} prompts, and leaves out ${dropped.size}.`,
  );
  return trials.filter((trial) => !dropped.has(trial));
}

export async function loadTrialSet(
  settings: PromptSettings,
  model: ModelOutline,
  { side, limit, generates }: TrialSelection,
): Promise<TrialSet> {
  const { data, maxNewTokens, seed = OPTIONS.seed.default, onEvent } = settings;
  if ((limit ?? 0) > MAX_TRIALS)
    throw userError('too-large', `A study takes at most ${MAX_TRIALS} trials. Lower \`limit\`.`, 'limit');
  const benchmark = configure(settings.benchmark, settings);
  const notes: string[] = [];
  const loaded = await benchmark.plugin.load(
    {
      side,
      seed,
      data,
      count: limit,
      onDownload: (progress) => onEvent?.({ type: 'download', ...progress }),
      onNote: (text) => notes.push(text),
    },
    benchmark.options,
  );
  const taken = checkItems(loaded, benchmark.plugin).slice(0, limit);
  for (const item of taken) assertWorthEncoding(item, model);
  const { items, cut } = await makeRoomForAnswers(taken, model.tokenizer, maxNewTokens);
  if (cut > 0 && generates) {
    const text = `In ${cut} of ${items.length} items the answer is longer than the limit of ${maxNewTokens} new tokens, so no output can be right. Raise that limit, or leave it out.`;
    notes.push(text);
    // Hours of work may follow, so it is also said at once.
    onEvent?.({ type: 'note', text });
  }
  const maxTokens = largest(items.map(({ decoding }) => decoding.maxTokens));

  const grid = gridFor(settings, model, maxTokens, generates, notes);
  const planned = await planTrials(items, model.tokenizer, { grid, limit, seed });
  const trials = settings.shrinkToFit && !grid ? fitOutputs(planned.trials, model, notes) : planned.trials;
  for (const trial of trials) assertRunnable(trial, model, generates);
  const record = {
    benchmark: benchmark.identity,
    data: data ?? null,
    side,
    grid: grid ?? null,
    limit: limit ?? null,
    maxNewTokens: maxTokens,
    seed,
  };
  return { benchmark, seed, trials, settings: record, notes: [...notes, ...planned.notes] };
}

/** A benchmark that is used whole is split only when one study needs both sides. */
export function sideFor(benchmark: Benchmark, stage: Exclude<Side, 'all'>, needsBoth: boolean): Side {
  return benchmark.usedWhole && !needsBoth ? 'all' : stage;
}
