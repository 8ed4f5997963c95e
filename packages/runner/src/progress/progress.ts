import type { Model } from '@locos/core';
import type { StudyEvent } from '../settings';
import { Probes } from './probes';
import { Rate } from './rate';

/** The model's own estimate counts for at most this much work, which steadies the rate at the start. */
const PRIOR = { tokens: 2000, seconds: 15 };

/** The tokens are those of the pass over a unit, without its probes. */
export interface Work {
  trials: number;
  tokens: number;
}

/** Counts trials within a stage, and time left over the whole study. */
export class Progress {
  /** Those of the stage in hand. */
  probes = new Probes(0, () => {});
  private readonly rate: Rate;
  private stage = { name: '', done: 0, total: 0 };
  /** All that is left but the probes of the stage in hand. */
  private tokensLeft = Number.NaN;

  constructor(
    private readonly estimate: Model['estimate'],
    private readonly emit?: (event: StudyEvent) => void,
  ) {
    const tokens = Math.min(PRIOR.tokens, PRIOR.seconds / estimate.secondsPerToken);
    this.rate = new Rate({ tokens, seconds: tokens * estimate.secondsPerToken });
  }

  /** Sets the work that is left in all. The first call also gives the estimate for the whole study. */
  expect(tokens: number): void {
    const { bytes, secondsPerToken, advice } = this.estimate;
    if (Number.isNaN(this.tokensLeft))
      this.emit?.({ type: 'estimate', bytes, seconds: tokens * secondsPerToken, advice });
    this.tokensLeft = tokens;
  }

  /** `probing` is the tokens that the stage's scorers declare for their probes. */
  begin(name: string, trials: number, probing: number): void {
    this.stage = { name, done: 0, total: trials };
    this.tokensLeft -= probing;
    this.probes = new Probes(probing, (tokens) => this.report(tokens));
  }

  /** For work that was found in the store. */
  skip({ trials, tokens }: Work): void {
    this.stage.done += trials;
    this.tokensLeft -= tokens;
  }

  /** The task reports the share of its tokens that is done, and that of its trials if it differs. */
  async track<T>(work: Work, task: (onProgress: (tokens: number, trials?: number) => void) => Promise<T>): Promise<T> {
    const { done } = this.stage;
    let reached = 0;
    const onProgress = (share: number, trials = share): void => {
      const tokens = (share - reached) * work.tokens;
      reached = share;
      this.tokensLeft -= tokens;
      this.stage.done = done + trials * work.trials;
      this.report(tokens);
    };
    this.rate.resume();
    onProgress(0);
    const result = await task(onProgress);
    onProgress(1);
    return result;
  }

  private report(computed: number): void {
    this.rate.add(computed);
    const { name, done, total } = this.stage;
    const { tokensPerSecond } = this.rate;
    const { tokensLeft, share } = this.probes;
    this.emit?.({
      type: 'progress',
      stage: name,
      // A share of the trials need not multiply back to a whole number.
      done: Math.floor(done + 1e-9),
      total,
      ...(share !== undefined && { probed: share }),
      tokensPerSecond,
      secondsLeft: (Math.max(0, this.tokensLeft) + tokensLeft) / tokensPerSecond,
    });
  }
}

/** Turns counts of tokens into progress events, for work outside a study's stages. Each stage is timed on its own. */
export function timeProgress(emit?: (event: StudyEvent) => void): (stage: string, done: number, total: number) => void {
  let current = { stage: '', done: 0, rate: new Rate() };
  return (stage, done, total) => {
    if (stage !== current.stage) current = { stage, done: 0, rate: new Rate() };
    current.rate.add(done - current.done);
    current.done = done;
    const { tokensPerSecond } = current.rate;
    if (!(tokensPerSecond > 0)) return;
    const secondsLeft = (total - done) / tokensPerSecond;
    emit?.({ type: 'progress', stage, done: Math.floor(done), total, tokensPerSecond, secondsLeft });
  };
}
