import type { Model } from '@locos/core';
import type { StudyEvent } from './settings';

/** The model's own estimate counts for at most this much work, which steadies the rate while weights load. */
const PRIOR = { tokens: 2000, seconds: 15 };

export interface Work {
  trials: number;
  tokens: number;
}

/** Counts trials within a stage, and time left over the whole study. */
export class Progress {
  private stage = { name: '', done: 0, total: 0 };
  private computed = { tokens: 0, seconds: 0 };
  private tokensLeft = Number.NaN;

  constructor(
    private readonly estimate: Model['estimate'],
    private readonly emit?: (event: StudyEvent) => void,
  ) {}

  /** Sets the work that is left in all. The first call also gives the estimate for the whole study. */
  expect(tokens: number): void {
    const { bytes, secondsPerToken } = this.estimate;
    if (Number.isNaN(this.tokensLeft)) this.emit?.({ type: 'estimate', bytes, seconds: tokens * secondsPerToken });
    this.tokensLeft = tokens;
  }

  begin(name: string, trials: number): void {
    this.stage = { name, done: 0, total: trials };
  }

  /** For work that was found in the store. */
  skip({ trials, tokens }: Work): void {
    this.stage.done += trials;
    this.tokensLeft -= tokens;
  }

  async track<T>(work: Work, task: (onProgress: (share: number) => void) => Promise<T>): Promise<T> {
    const started = performance.now();
    const { secondsPerToken } = this.estimate;
    const prior = Math.min(PRIOR.tokens, PRIOR.seconds / secondsPerToken);
    const after = (share: number): Progress['computed'] => ({
      tokens: this.computed.tokens + share * work.tokens,
      seconds: this.computed.seconds + (performance.now() - started) / 1000,
    });
    const report = (share: number): void => {
      const { tokens, seconds } = after(share);
      const tokensPerSecond = (tokens + prior) / (seconds + prior * secondsPerToken);
      const secondsLeft = Math.max(0, this.tokensLeft - share * work.tokens) / tokensPerSecond;
      const { name, done, total } = this.stage;
      this.emit?.({
        type: 'progress',
        stage: name,
        done: done + Math.floor(share * work.trials),
        total,
        tokensPerSecond,
        secondsLeft,
      });
    };
    report(0);
    const result = await task(report);
    report(1);
    this.computed = after(1);
    this.skip(work);
    return result;
  }
}

/** Turns counts of tokens into progress events, for work outside a study's stages. Each stage is timed on its own. */
export function timeProgress(emit?: (event: StudyEvent) => void): (stage: string, done: number, total: number) => void {
  let current = { stage: '', started: 0 };
  return (stage, done, total) => {
    if (stage !== current.stage) current = { stage, started: performance.now() };
    if (done === 0) return;
    const tokensPerSecond = (1000 * done) / (performance.now() - current.started);
    const secondsLeft = (total - done) / tokensPerSecond;
    emit?.({ type: 'progress', stage, done: Math.floor(done), total, tokensPerSecond, secondsLeft });
  };
}
