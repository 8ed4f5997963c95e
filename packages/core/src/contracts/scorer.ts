import type { HeadMatrix } from '../heads';
import type { Trial } from './benchmark';
import type { Model, Step } from './model';
import { type Definition, definePlugin, type Plugin } from './plugin';
import type { Reading, Tap } from './tap';

/** One trial that passed the gate. */
export interface ScoringContext<Options = unknown> {
  trial: Trial;
  /** Every step of the output. */
  steps: readonly Step[];
  /** The steps that wrote the answer; never empty. */
  answerSteps: readonly Step[];
  model: Model;
  options: Options;
}

/** Joins the pass that all scorers share. Its taps may name the position of any step. */
export interface ObservingScorer<Options = unknown> extends Plugin<'scorer', Options> {
  observe: {
    taps(context: ScoringContext<Options>): Tap[];
    reduce(readings: Reading[], context: ScoringContext<Options>): HeadMatrix;
  };
}

/** Runs requests of its own. */
export interface ProbingScorer<Options = unknown> extends Plugin<'scorer', Options> {
  probe(context: ScoringContext<Options>): Promise<HeadMatrix>;
}

export type Scorer<Options = unknown> = ObservingScorer<Options> | ProbingScorer<Options>;

export function defineScorer<Options>(definition: Definition<Scorer<Options>>): Scorer<Options> {
  return definePlugin<Scorer<Options>>('scorer', definition);
}
