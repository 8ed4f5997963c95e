import type { HeadMatrix } from '../heads';
import type { Trial } from './benchmark';
import type { Model, ModelShape, Request, Step } from './model';
import { type Definition, definePlugin, type Plugin } from './plugin';
import { BASIC_SITES, type Reading, type Site, type Tap } from './tap';

/** One trial that passed the gate. */
export interface ScoringContext<Options = unknown> {
  trial: Trial;
  /** Every step of the output. */
  steps: readonly Step[];
  /** The steps that wrote the answer; never empty. */
  answerSteps: readonly Step[];
  /** Its requests reuse the trial's cache for as far as they share its tokens. */
  model: Model;
  options: Options;
}

/** A scorer that declares `terms` gives a matrix for each, beside `score`. `null` leaves the trial out. */
export type TrialScore = HeadMatrix | Record<string, HeadMatrix> | null;

/** What a scorer stores of each trial, and how trials add up. */
export interface ScoreLayout {
  /** Further matrices to store beside the score. */
  terms?: readonly string[];
  /**
   * In place of the mean over trials: the sum of these ratios of terms, each summed over the trials first. Such a
   * scorer gives no `score`.
   */
  pooled?: readonly (readonly [numerator: string, denominator: string])[];
}

/** What a study gives a scorer before any trial. */
export interface PreparationContext<Options = unknown> extends Pick<ScoringContext<Options>, 'model' | 'options'> {
  /** For a scorer that fits something to the model first. */
  study?: {
    /** The output folder, which all shards share. */
    out: string;
    /** The text that the prompts are filled with, if the benchmark has any. */
    filler?: string;
    /** In tokens. */
    onProgress(stage: string, done: number, total: number): void;
    signal?: AbortSignal;
  };
}

interface ScorerBase<Options> extends Plugin<'scorer', Options>, ScoreLayout {
  /** Runs before any trial, to check the files that options name. What it returns is part of the key of results. */
  prepare?(context: PreparationContext<Options>): Promise<string>;
}

/** Joins the pass that all scorers share. */
export interface ObservingScorer<Options = unknown> extends ScorerBase<Options> {
  observe: {
    /** The sites that its taps may name. Without it they are `BASIC_SITES`, and keeping all those takes more memory. */
    sites?: readonly Site[];
    /** The first position that a tap may name, unless it is of a gradient. Without it, that of the first step. */
    watchFrom?(context: Pick<ScoringContext<Options>, 'trial' | 'options'>): number;
    taps(context: ScoringContext<Options>): Tap[];
    reduce(readings: Reading[], context: ScoringContext<Options>): TrialScore | Promise<TrialScore>;
  };
}

/** Runs requests of its own. */
export interface ProbingScorer<Options = unknown> extends ScorerBase<Options> {
  probe(context: ScoringContext<Options>): Promise<TrialScore>;
  /**
   * About how many passes over the whole prompt a probe takes; 1 by default. It gives the first estimate of time, and
   * balances shards. Later estimates go by the requests that the probes make.
   */
  passes?(shape: ModelShape, context: Pick<ScoringContext<Options>, 'trial' | 'options'>): number;
}

export type Scorer<Options = unknown> = ObservingScorer<Options> | ProbingScorer<Options>;

/** What a trial's request must watch, so that all these scorers can read their taps. */
export function watchFor(scorers: { plugin: Scorer; options: unknown }[], trial: Trial): Required<Request>['watch'] {
  const observers = scorers.flatMap(({ plugin, options }) => ('observe' in plugin ? { ...plugin, options } : []));
  const starts = observers.flatMap(({ observe, options }) => observe.watchFrom?.({ trial, options }) ?? []);
  return {
    sites: observers.flatMap(({ observe }) => observe.sites ?? BASIC_SITES),
    from: Math.min(trial.tokens.length - 1, ...starts),
  };
}

export function defineScorer<Options>(definition: Definition<Scorer<Options>>): Scorer<Options> {
  return definePlugin<Scorer<Options>>('scorer', definition);
}
