import type { ActivationSite, Step, Tokenizer } from '@locos/core';
import { runsOf } from '@locos/core/internal';
import type { BlockRange, DeviceArray, KvBlock } from '../backend/contract';
import { outputLimit } from './check-request';
import { draftFromRepeat } from './draft';
import { sample } from './sample';
import { nameOf, rowsAt, type Segment, type Sum, sumsWithin } from './segment';
import { type Job, nextChange } from './token-trie';

/** The capacity of the first block of decoded tokens. Later blocks grow with the output. */
const FIRST_TAIL = 64;

export interface StopRules {
  endTokens: ReadonlySet<number>;
  tokenizer: Tokenizer;
}

/** The text up to the first line break that follows some text, if there is such a break. */
function firstLine(text: string): string | undefined {
  return /^\s*\S[^\r\n]*(?=[\r\n])/.exec(text)?.[0];
}

/** A request that is being run: the segments that it has been through, and the tokens that it has chosen. */
export class Sequence {
  readonly steps: Step[] = [];
  finished: boolean;
  private readonly promptLength: number;
  /** The last segment that was decoded rather than planned. Only its blocks are this sequence's to add to. */
  private tail?: Segment;
  /** The tokens that have been computed: the prompt, the output, and perhaps a draft of the rest. */
  private fed: readonly number[];

  constructor(
    readonly job: Job,
    public segments: Segment[],
    private readonly rules: StopRules,
  ) {
    this.promptLength = job.request.tokens.length;
    this.fed = job.fed;
    this.finished = outputLimit(job.request) === 0;
  }

  get cache(): BlockRange[] {
    return this.segments[this.segments.length - 1].cache;
  }

  get text(): string {
    const text = this.decode(this.steps);
    return this.stopsAtLine ? (firstLine(text) ?? text) : text;
  }

  /** The position of the next step. */
  get position(): number {
    return this.promptLength - 1 + this.steps.length;
  }

  get computedEnd(): number {
    return this.cache[this.cache.length - 1].end;
  }

  private get stopsAtLine(): boolean {
    const { continuation } = this.job.request;
    return continuation?.kind !== 'forced' && continuation?.stop === 'line';
  }

  private decode(steps: Step[]): string {
    return this.rules.tokenizer.decode(steps.map(({ token }) => token));
  }

  segmentAt(position: number): Segment {
    return this.segments.findLast(({ chunk }) => chunk.start <= position) as Segment;
  }

  /** Replaces the segments by copies that are still to be computed, and that no other sequence shares. */
  dropCache(): void {
    const blocksFrom = new Map<number, KvBlock[]>();
    this.segments = this.segments.map(({ chunk, interventions, cache, capacity }) => {
      const empty = cache.map(({ start, end }) => ({
        start,
        end,
        blocks: blocksFrom.getOrInsertComputed(start, () => []),
      }));
      return { chunk, interventions, cache: empty, capacity, watched: {} };
    });
  }

  /** The watched rows at `positions`, in as few arrays as they lie in. */
  watched(site: ActivationSite, layer: number, positions: readonly number[], width: number): DeviceArray[] {
    const starts = new Set(this.segments.map(({ chunk }) => chunk.start));
    const follows = (earlier: number[], position: number): boolean =>
      position === earlier[0] + earlier.length && !starts.has(position);
    return runsOf(positions, follows).map((piece) => {
      const { chunk, watched } = this.segmentAt(piece[0]);
      const kept = watched[site]?.[layer] as DeviceArray;
      return rowsAt(chunk, kept, piece[0], width, piece.length);
    });
  }

  /** Each chunk's part of one of the request's sums. */
  summed(sum: Sum, layer: number): DeviceArray[] {
    return this.job.path.flatMap(({ node, end }, place) =>
      sumsWithin([sum], node.start, end).map(
        (part) => this.segments[place].summed?.[nameOf(part)][layer] as DeviceArray,
      ),
    );
  }

  /** The token of the step at `position`. Only sampling needs the whole row of logits. */
  async choose(position: number, likeliest: number, logits: () => Promise<Float32Array>): Promise<number> {
    const { continuation } = this.job.request;
    const step = position + 1 - this.promptLength;
    if (continuation?.kind === 'forced') return continuation.tokens[step];
    return continuation?.kind === 'sampled'
      ? sample(await logits(), continuation.sampling, [continuation.seed, step])
      : likeliest;
  }

  /** Takes proposed steps for as long as each is the token that the next was computed after. */
  accept(proposals: Step[]): void {
    for (const step of proposals) {
      this.finished = this.take(step);
      if (this.finished || step.token !== this.fed[step.position + 1]) return;
    }
  }

  /** Adds a step, unless it only stops the output. Returns whether the output is complete. */
  private take(step: Step): boolean {
    const { request } = this.job;
    if (request.continuation?.kind !== 'forced' && this.rules.endTokens.has(step.token)) return true;
    if (this.stopsAtLine && /[\r\n]/.test(this.decode([step]))) {
      const line = firstLine(this.decode([...this.steps, step]));
      if (line !== undefined) {
        if (line.trim() !== this.decode(this.steps).trim()) this.steps.push(step);
        return true;
      }
    }
    return this.steps.push(step) === outputLimit(request);
  }

  /** The segment that feeds back the last chosen token, with a new draft after it. The rest of the old draft is dropped. */
  extend(blockSize: number): Segment {
    const start = this.position;
    const { request, needs } = this.job;
    const cache = this.cache
      .filter((range) => range.start < start)
      .map((range) => (range.end > start ? { ...range, end: start } : range));
    const left = outputLimit(request) - this.steps.length;
    let capacity = this.tail?.capacity ?? 0;
    if (start - cache[cache.length - 1].start >= capacity) {
      capacity = Math.min(Math.max(FIRST_TAIL, this.steps.length), blockSize, left);
      cache.push({ blocks: [], start, end: start });
    }
    const last = cache[cache.length - 1];
    const said = request.tokens.concat(this.steps.map(({ token }) => token));
    // Like a planned chunk, this one ends where an intervention begins.
    const end = Math.min(start + left, last.start + capacity, nextChange(this.job, start));
    this.fed = said.concat(draftFromRepeat(said, end - said.length));
    cache[cache.length - 1] = { ...last, end: this.fed.length };
    const chunk = { start, tokens: this.fed.slice(start), needs: { ...needs, sums: [] } };
    this.tail = { chunk, interventions: request.interventions ?? [], cache, capacity, watched: {} };
    this.segments = [...this.segments.filter((segment) => segment.chunk.start < start), this.tail];
    return this.tail;
  }
}
