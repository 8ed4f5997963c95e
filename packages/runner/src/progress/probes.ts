/** Counts the tokens of a call to the model, and returns what takes the call's progress. */
export type CountCall = (tokens: number) => (share: number) => void;

/**
 * The work of a stage's probing scorers, in tokens. What they declare of the probes to come is corrected by what the
 * earlier ones asked of the model, and by the share of trials that passed the gate.
 */
export class Probes {
  /** What the probes that have ended declared and cost, and what was declared for trials that failed the gate. */
  private readonly past = { declared: 0, cost: 0, failed: 0, count: 0 };
  private current?: { declared: number; asked: number; done: number };

  constructor(
    /** As declared, for the probes that have not begun. */
    private waiting: number,
    private readonly onComputed: (tokens: number) => void,
  ) {}

  /** For probes that were found in the store. */
  skip(declared: number): void {
    this.waiting -= declared;
  }

  /** For a trial that failed the gate, and so is not probed. */
  fail(declared: number): void {
    this.skip(declared);
    this.past.failed += declared;
    this.past.count++;
  }

  async track<T>(declared: number, probe: (count: CountCall) => Promise<T>): Promise<T> {
    const current = { declared, asked: 0, done: 0 };
    this.skip(declared);
    this.current = current;
    const result = await probe((tokens) => {
      let reached = 0;
      current.asked += tokens;
      return (share) => {
        const computed = Math.max(0, share * tokens - reached);
        reached += computed;
        current.done += computed;
        this.onComputed(computed);
      };
    });
    this.current = undefined;
    this.past.declared += declared;
    this.past.cost += current.done;
    this.past.count++;
    return result;
  }

  /** What the probe in hand will have cost at its end. */
  private get expected(): number {
    const { declared = 0, asked = 0 } = this.current ?? {};
    return Math.max(asked, declared * (this.past.declared > 0 ? this.past.cost / this.past.declared : 1));
  }

  /** How much of the probe in hand is done, if there is one. */
  get share(): number | undefined {
    return this.current && this.current.done / (this.expected || 1);
  }

  get tokensLeft(): number {
    const { past, current, expected } = this;
    const declared = past.declared + (current?.declared ?? 0);
    const cost = declared > 0 ? (past.cost + expected) / declared : 1;
    // One more trial counts as passed, so that a first failure does not write off all the rest.
    const passing =
      past.failed > 0 ? 1 - (past.failed / (declared + past.failed)) * (past.count / (past.count + 1)) : 1;
    return expected - (current?.done ?? 0) + Math.max(0, this.waiting) * cost * passing;
  }
}
