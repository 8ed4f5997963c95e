import {
  type Benchmark,
  type Item,
  largest,
  type ModelHandle,
  type ModelOutline,
  type Side,
  sum,
  UserError,
} from '@locos/core';
import { type Grid, MAX_TRIALS, type PlannedTrial, planTrials, resolveGrid } from '@locos/haystack';
import { assertOptionsUsed, configure, DEFAULT_SEED, type PromptSettings } from './settings';

const MAX_CHARACTERS_A_TOKEN = 50;

/** The trials of one stage. */
export interface TrialSet {
  benchmark: Benchmark;
  trials: PlannedTrial[];
  /** For `run.json`. */
  settings: Record<string, unknown>;
  notes: string[];
}

export function openModel(settings: Omit<PromptSettings, 'benchmark'>): Promise<ModelHandle> {
  const { adapter, model, threads, memory, onEvent } = settings;
  return adapter.open(
    { model, threads, memory, onDownload: (progress) => onEvent?.({ type: 'download', ...progress }) },
    configure(adapter, settings).options,
  );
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
  return new UserError(`${subject}, but ${name} has a context of ${shape.context} tokens. ${advice}`);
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
    throw tooLong(subject, model, 'Shorten the prompt, or lower --lengths or --max-new-tokens.');
  }
  const { prompt } = trial.item;
  const unknown = 'tokens' in prompt ? prompt.tokens.find((token) => token >= model.shape.vocabulary) : undefined;
  if (unknown !== undefined) {
    throw new UserError(
      `Trial ${trial.id} has token ${unknown}, but ${model.name} has ${model.shape.vocabulary}. Tokenise it for this model.`,
    );
  }
}

export async function loadTrialSet(
  settings: PromptSettings,
  model: ModelOutline,
  { side, limit, generates }: TrialSelection,
): Promise<TrialSet> {
  const { benchmark, data, lengths, depths, maxNewTokens, seed = DEFAULT_SEED, onEvent } = settings;
  if ((limit ?? 0) > MAX_TRIALS) throw new UserError(`A study takes at most ${MAX_TRIALS} trials. Lower --limit.`);
  const { options, identity } = configure(benchmark, settings);
  const loaded = await benchmark.load(
    { side, seed, data, count: limit, onDownload: (progress) => onEvent?.({ type: 'download', ...progress }) },
    options,
  );
  if (loaded.length === 0) throw new UserError(`The ${benchmark.name} benchmark has no items. Check --data.`);
  const items = loaded.map((item) => ({
    ...item,
    decoding: { ...item.decoding, maxTokens: maxNewTokens ?? item.decoding.maxTokens },
  }));
  for (const item of items.slice(0, limit)) assertWorthEncoding(item, model);
  const maxTokens = largest(items.map(({ decoding }) => decoding.maxTokens));

  let grid: Grid | undefined;
  if (benchmark.gridded || lengths || depths) {
    const { context } = model.shape;
    const room = context - maxTokens + 1;
    if (room < 1) throw tooLong(`An answer may take ${maxTokens} tokens`, model, 'Lower --max-new-tokens.');
    grid = resolveGrid({ lengths, depths }, room);
    if (largest(grid.lengths) > (generates ? room : context)) {
      const subject = `Prompts of ${largest(grid.lengths)} tokens are asked for, with ${maxTokens} for the answer`;
      throw tooLong(subject, model, `Use --lengths of at most ${room}.`);
    }
  }
  const { trials, notes } = await planTrials(items, model.tokenizer, { grid, limit, seed });
  for (const trial of trials) assertRunnable(trial, model, generates);
  const record = {
    benchmark: identity,
    data: data ?? null,
    side,
    grid: grid ?? null,
    limit: limit ?? null,
    maxNewTokens: maxTokens,
    seed,
  };
  return { benchmark, trials, settings: record, notes };
}

/** A benchmark that is used whole is split only when one study needs both sides. */
export function sideFor(benchmark: Benchmark, stage: Exclude<Side, 'all'>, needsBoth: boolean): Side {
  return benchmark.usedWhole && !needsBoth ? 'all' : stage;
}

/** The prompts of one side, in the token form that the `trials` benchmark reads back. Needs no weights. */
export async function* listTrials(settings: PromptSettings & { side?: Side; limit?: number }): AsyncGenerator<object> {
  assertOptionsUsed(settings);
  const side = settings.side ?? sideFor(settings.benchmark, 'detection', false);
  const { trials, notes } = await loadTrialSet(settings, await openModel(settings), {
    side,
    limit: settings.limit,
    generates: false,
  });
  for (const text of notes) settings.onEvent?.({ type: 'note', text });
  for (const { build, length, depth } of trials) {
    const { id, tokens, spans, gold, item } = build();
    const single = <T>(list: T[] | undefined): T | T[] | undefined => (list?.length === 1 ? list[0] : list);
    const answer = single([gold.text, ...item.answers.slice(1)]);
    const { cluster, rivals } = item;
    yield {
      id,
      tokens,
      needle: single(spans.evidence),
      answer,
      answer_span: single(spans.answer),
      rivals,
      cluster,
      length,
      depth,
    };
  }
}
