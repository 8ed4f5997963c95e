import {
  chunksBySize,
  compareTokens,
  groupBy,
  largest,
  type Outcome,
  type Request,
  type RunOptions,
  runsOf,
  sum,
  unique,
} from '@locos/core';
import type { Network } from '../network/network';
import { checkRequest, outputLimit } from './check-request';
import { chooseTokens } from './choose-tokens';
import { forward } from './forward';
import { cachesFor, forksOf, signatureOf } from './interventions';
import { type SchedulerLimits, shrinkAfter } from './limits';
import { readTaps } from './read-taps';
import type { Segment } from './segment';
import { reaching, SegmentStore } from './segment-store';
import { Sequence, type StopRules } from './sequence';
import { cutPrefix, type Job, planJobs, type TrieNode } from './token-trie';

interface Prefix {
  tokens: readonly number[];
  nodes: TrieNode[];
  store: SegmentStore;
}

const outputRows = (jobs: Job[]): number => sum(jobs.map(({ request }) => outputLimit(request)));
/** What an output counts for in the progress. One that a line break stops is taken to be short. */
function openRows({ request: { continuation } }: Job): number {
  return continuation?.kind !== 'forced' && continuation?.stop === 'turn' ? continuation.maxTokens : 0;
}

const unfinished = (sequences: Sequence[]): Sequence[] => sequences.filter(({ finished }) => !finished);
const rowsToDecode = (sequences: Sequence[]): number =>
  sum(unfinished(sequences).map(({ job, steps }) => Math.max(0, openRows(job) - steps.length)));

/**
 * Runs requests so that nothing is computed twice. Conditions (lists of interventions) are taken in cohorts that fit
 * in memory together, and a cohort's trie is walked in waves: each is prefilled, decoded together, handed over and
 * then dropped, but for the part that the next wave starts with and its few longest outputs, which go on beside it.
 */
export class Scheduler {
  private kept?: Prefix;

  constructor(
    private readonly network: Network,
    private readonly rules: StopRules,
    private readonly limits: SchedulerLimits,
  ) {}

  async *run(requests: readonly Request[], options: RunOptions = {}): AsyncGenerator<Outcome> {
    const prefix = this.takePrefix(options.prefix ?? []);
    yield* this.runOn(prefix, requests, options);
    // A call that fails or is abandoned never gets here, so half-computed segments are not kept.
    prefix.store.keepOnly((node) => node.inPrefix);
    this.kept = prefix;
  }

  cachesFit(tokens: number, firstLayers: readonly number[]): boolean {
    // Each parts in its first layer from the one that leaves the most layers alone.
    return this.hasRoomFor(firstLayers.toSorted((a, b) => b - a).slice(1), tokens, tokens);
  }

  /** Whether conditions with these forks can each cache a sequence of `tokens`, of which they change the last `own`. */
  private hasRoomFor(forks: number[], tokens: number, own: number): boolean {
    const { cacheRows, conditions } = this.limits;
    const room = (cacheRows - tokens + own) / own;
    return forks.length < conditions && cachesFor(forks, this.network.layers.length) <= room;
  }

  private async *runOn(
    prefix: Prefix,
    requests: readonly Request[],
    options: RunOptions = {},
  ): AsyncGenerator<Outcome> {
    for (const request of requests) checkRequest(request, this.network.architecture);
    const { store } = prefix;
    const jobs = planJobs(requests, prefix.nodes, this.limits.blockSize);
    const total = store.rowsToCompute(jobs) + sum(jobs.map(openRows));
    let done = 0;
    const advance = (rows: number): void => {
      options.signal?.throwIfAborted();
      done += rows;
      options.onProgress?.(Math.min(1, done / (total || 1)));
    };

    const pending = new Set(jobs);
    while (pending.size > 0) {
      try {
        for await (const sequence of this.walk(store, [...pending], advance)) {
          pending.delete(sequence.job);
          yield this.outcomeOf(sequence);
        }
      } catch (error) {
        shrinkAfter(error, this.limits);
        store.keepOnly(() => false);
      }
    }
  }

  private async *walk(store: SegmentStore, jobs: Job[], advance: (rows: number) => void): AsyncGenerator<Sequence> {
    for (const cohort of this.cohortsOf(jobs)) {
      const conditions = new Set(cohort.map((job) => signatureOf(reaching(job, 1))));
      store.keepOnly((node, signature) => node.inPrefix && (signature === '' || conditions.has(signature)));
      // Jobs with one prompt stay in one wave, where they can share layers.
      const waiting = groupBy(
        cohort,
        ({ path, request }) => path.find(({ end }) => end >= request.tokens.length)?.node,
      );
      let carried: Sequence[] = [];
      while (waiting.length > 0) {
        this.makeRoom(store, waiting[0]);
        const wave = carried.concat(await this.prefill(store, waiting, advance));
        carried = await this.decode(wave, waiting.length > 0 ? this.limits.carriedRows : 0, advance);
        for (let sequence = wave.shift(); sequence; sequence = wave.shift()) if (sequence.finished) yield sequence;
      }
    }
  }

  private takePrefix(tokens: readonly number[]): Prefix {
    const { kept } = this;
    this.kept = undefined;
    if (kept && compareTokens(kept.tokens, tokens) === 0) return kept;
    return {
      tokens: [...tokens],
      nodes: cutPrefix(tokens, this.limits.blockSize),
      store: new SegmentStore(this.network.layers.length),
    };
  }

  private cohortsOf(jobs: Job[]): Job[][] {
    const lengthOf = ({ request }: Job): number => request.tokens.length + outputLimit(request);
    // What comes before a condition's first intervention is held once for all of them.
    const ownRows = (job: Job): number =>
      largest([1, ...(job.request.interventions ?? []).map(({ from }) => lengthOf(job) - from)]);
    const [longest, own] = [largest(jobs.map(lengthOf)), largest(jobs.map(ownRows))];
    const joins = (cohort: string[], condition: string): boolean =>
      this.hasRoomFor(forksOf([...cohort, condition]), longest, own);
    return runsOf(unique(jobs.map(({ condition }) => condition)).sort(), joins).map((conditions) => {
      const members = new Set(conditions);
      return jobs.filter(({ condition }) => members.has(condition));
    });
  }

  /** The walk never returns to a node that the next jobs do not pass through, unless it is the prefix's. */
  private makeRoom(store: SegmentStore, next: Job[]): void {
    const onPath = new Set(next.flatMap(({ path }) => path.map(({ node }) => node)));
    store.keepOnly((node) => node.inPrefix || onPath.has(node));
    if (store.rows + store.rowsMissing(next) <= this.limits.cacheRows) return;
    const conditions = new Set(next.map((job) => signatureOf(reaching(job, 1))));
    store.keepOnly((node, signature) => onPath.has(node) && (!node.inPrefix || conditions.has(signature)));
  }

  /** Takes as many of the `waiting` prompts as fit, and runs each to its first choice of tokens. */
  private async prefill(store: SegmentStore, waiting: Job[][], advance: (rows: number) => void): Promise<Sequence[]> {
    const { network, rules, limits } = this;
    const sequences: Sequence[] = [];
    const created: Segment[] = [];
    let room = limits.cacheRows - store.rows;
    let size = 0;
    while (waiting.length > 0 && size < limits.runningRequests) {
      // Answers that are only scored beside a decoded one must not shrink the batch that decodes.
      size += waiting[0].filter(({ request }) => request.continuation?.kind !== 'forced').length || waiting[0].length;
      room -= store.rowsMissing(waiting[0]) + outputRows(waiting[0]);
      if (room < 0 && sequences.length > 0) break;
      for (const job of waiting.shift() ?? []) sequences.push(new Sequence(job, store.claim(job, created), rules));
    }

    const rowsOf = (segments: Segment[]): number => sum(segments.map(({ chunk }) => chunk.tokens.length));
    const byNode = groupBy(created, ({ chunk }) => chunk).sort(([a], [b]) => a.chunk.start - b.chunk.start);
    for (const nodes of chunksBySize(byNode, limits.passRows, rowsOf)) {
      const pass = nodes.flat();
      await forward(network, pass, () => advance(rowsOf(pass) / network.layers.length));
    }
    await chooseTokens(network, unfinished(sequences));
    advance(sum(sequences.map(({ job }) => openRows(job))) - rowsToDecode(sequences));
    return sequences;
  }

  /** Decodes until the sequences that go on would hold at most `carriedRows`, and returns those. */
  private async decode(wave: Sequence[], carriedRows: number, advance: (rows: number) => void): Promise<Sequence[]> {
    const { network, limits } = this;
    const rowsOf = ({ job: { request } }: Sequence): number => request.tokens.length + outputLimit(request);
    let live = unfinished(wave);
    while (sum(live.map(rowsOf)) > carriedRows) {
      const before = rowsToDecode(live);
      await forward(
        network,
        live.map((sequence) => sequence.extend(limits.blockSize)),
        () => advance(0),
      );
      await chooseTokens(network, live);
      advance(before - rowsToDecode(live));
      live = unfinished(live);
    }
    return live;
  }

  private outcomeOf(sequence: Sequence): Outcome {
    const { job, steps, text } = sequence;
    const { tokens, interventions = [] } = job.request;
    const run: Outcome['run'] = (requests, options) => {
      const store = new SegmentStore(this.network.layers.length);
      const nodes = interventions.length === 0 ? store.adopt(sequence.cache, tokens) : [];
      return this.runOn({ tokens, nodes, store }, requests, options);
    };
    const read: Outcome['read'] = (taps) =>
      readTaps(this.network, sequence, taps, this.limits.tapPositions).catch((error) => {
        shrinkAfter(error, this.limits);
        return read(taps);
      });
    return { index: job.index, steps, text, read, run };
  }
}
