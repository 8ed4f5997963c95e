/** The rate of work. Its clock starts at the first tokens that it hears of, since the wait for them includes loading. */
export class Rate {
  private seconds = 0;
  private tokens = 0;
  private last?: number;

  /** `prior` is work that counts as if it had been timed. */
  constructor(private readonly prior = { tokens: 0, seconds: 0 }) {}

  /** Leaves out the time since the last tokens, which was spent on something else. */
  resume(): void {
    if (this.last !== undefined) this.last = performance.now();
  }

  add(tokens: number): void {
    const now = performance.now();
    if (this.last !== undefined) {
      this.tokens += tokens;
      this.seconds += (now - this.last) / 1000;
    }
    if (this.last !== undefined || tokens > 0) this.last = now;
  }

  /** NaN until there is something to go by. */
  get tokensPerSecond(): number {
    return (this.tokens + this.prior.tokens) / (this.seconds + this.prior.seconds);
  }
}
