import { groupBy, type Outcome, type Request, type RunOptions, sum } from '@locos/core';
import { chunksBySize, compareTokens, largest, runsOf, unique } from '@locos/core/internal';
import type { Network } from '../network/network';
import { checkRequest, outputLimit } from './check-request';
import { chooseTokens } from './choose-tokens';
import { forward } from './forward';
import { cachesFor, costOf, forksOf, signatureOf } from './interventions';
import { type SchedulerLimits, shrinkAfter } from './limits';
import { createOutcome } from './outcome';
import { partsOf, type Segment } from './segment';
import { type PrefixCache, reaching, SegmentStore } from './segment-store';
import { Sequence, type StopRules } from './sequence';
import { cutPrefix, type Job, planJobs, sumsInPrefix } from './token-trie';

/** Reports rows that have been computed, and throws if the call is aborted. */
type Advance = (rows: number) => void;

const lengthOf = ({ request }: Job): number => request.tokens.length + outputLimit(request);
const outputRows = (jobs: Job[]): number => sum(jobs.map(({ request }) => outputLimit(request)));
/** The rows that an output counts for in the progress. One that a line break stops is taken to be short. */
function openRows({ request: { continuation } }: Job): number {
  return continuation?.kind !== 'forced' && continuation?.stop === 'turn' ? continuation.maxTokens : 0;
}

const unfinished = (sequences: Iterable<Sequence>): Sequence[] => [...sequences].filter(({ finished }) => !finished);
const rowsToDecode = (sequences: Sequence[]): number =>
  sum(unfinished(sequences).map(({ job, steps }) => Math.max(0, openRows(job) - steps.length)));

/**
 * Runs requests so that nothing is computed twice. It groups their conditions (lists of interventions) by what fits in
 * memory together, and walks each group's token trie: it admits as many prompts as fit, prefills them, decodes them
 * together and yields their outcomes. The few longest outputs go on decoding beside the next prompts.
 */
export class Scheduler {
  /** The prefix cache of the last call that ran to its end. */
  private kept?: PrefixCache;

  constructor(
    private readonly network: Network,
    private readonly rules: StopRules,
    private readonly limits: SchedulerLimits,
  ) {
    network.pool.own(() => this.kept?.store.parts() ?? []);
  }

  async *run(requests: readonly Request[], options: RunOptions = {}): AsyncGenerator<Outcome> {
    const prefix = this.takePrefix(options.prefix ?? [], requests);
    using _owner = this.network.pool.own(() => prefix.store.parts());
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

  private takePrefix(tokens: readonly number[], requests: readonly Request[]): PrefixCache {
    const { kept } = this;
    this.kept = undefined;
    // Sums are taken while a node is computed, so a prefix that is asked for some is computed anew.
    const sums = sumsInPrefix(requests, tokens);
    if (kept && sums.length === 0 && compareTokens(kept.tokens, tokens) === 0) return kept;
    return {
      tokens: [...tokens],
      nodes: cutPrefix(tokens, this.limits.blockSize, sums),
      store: new SegmentStore(this.network.layers.length),
    };
  }

  /** The caller owns the prefix's store. */
  private async *runOn(
    { nodes, store }: PrefixCache,
    requests: readonly Request[],
    options: RunOptions = {},
  ): AsyncGenerator<Outcome> {
    const { network, limits } = this;
    for (const request of requests) checkRequest(request, network.architecture);
    const jobs = planJobs(requests, nodes, limits.blockSize);
    const total = store.rowsToCompute(jobs) + sum(jobs.map(openRows));
    let done = 0;
    const advance: Advance = (rows) => {
      options.signal?.throwIfAborted();
      done += rows;
      options.onProgress?.(Math.min(1, done / (total || 1)));
    };

    const pending = new Set(jobs);
    while (pending.size > 0) {
      const running = new Set<Sequence>();
      using _owner = network.pool.own(() => partsOf([...running].flatMap(({ segments }) => segments)));
      try {
        for await (const sequence of this.walk(store, [...pending], running, advance)) {
          pending.delete(sequence.job);
          yield createOutcome(network, limits, sequence, this.runOn.bind(this));
        }
      } catch (error) {
        shrinkAfter(error, limits);
        store.keepOnly(() => false);
      }
    }
  }

  /** Yields the jobs' finished sequences. Each is in `running` from its admission until the next is asked for. */
  private async *walk(
    store: SegmentStore,
    jobs: Job[],
    running: Set<Sequence>,
    advance: Advance,
  ): AsyncGenerator<Sequence> {
    for (const group of this.groupByConditions(jobs)) {
      const conditions = new Set(group.map((job) => signatureOf(reaching(job, 1))));
      store.keepOnly((node, signature) => node.inPrefix && (signature === '' || conditions.has(signature)));
      // Jobs with one prompt are admitted together, so that they can share layers.
      const waiting = groupBy(group, ({ path, request }) => path.find(({ end }) => end >= request.tokens.length)?.node);
      while (waiting.length > 0) {
        this.evict(store, waiting[0]);
        await this.prefill(this.admit(store, waiting, running), advance);
        await this.decode(running, waiting.length > 0 ? this.limits.carriedRows : 0, advance);
        for (const sequence of running) {
          if (!sequence.finished) continue;
          yield sequence;
          running.delete(sequence);
        }
      }
    }
  }

  /** Splits jobs into groups whose conditions fit in memory together. */
  private groupByConditions(jobs: Job[]): Job[][] {
    // What comes before a condition's first intervention is held once for all of them.
    const ownRows = (job: Job): number =>
      largest([1, ...(job.request.interventions ?? []).map(({ from }) => lengthOf(job) - from)]);
    const [longest, own] = [largest(jobs.map(lengthOf)), largest(jobs.map(ownRows))];
    const joins = (group: string[], condition: string): boolean =>
      this.hasRoomFor(forksOf([...group, condition]), longest, own);
    return runsOf(unique(jobs.map(({ condition }) => condition)).sort(), joins).map((conditions) => {
      const members = new Set(conditions);
      return jobs.filter(({ condition }) => members.has(condition));
    });
  }

  /** Drops the nodes that the walk has left for good and, if the `next` jobs need the room, the prefix's unused ones. */
  private evict(store: SegmentStore, next: Job[]): void {
    const onPath = new Set(next.flatMap(({ path }) => path.map(({ node }) => node)));
    store.keepOnly((node) => node.inPrefix || onPath.has(node));
    if (store.rows + store.rowsMissing(next) > this.limits.cacheRows) {
      const conditions = new Set(next.map((job) => signatureOf(reaching(job, 1))));
      store.keepOnly((node, signature) => onPath.has(node) && (!node.inPrefix || conditions.has(signature)));
    }
    this.network.pool.sweep();
  }

  /** Moves as many `waiting` prompts as fit into `running`. Returns their sequences, and the segments to compute. */
  private admit(store: SegmentStore, waiting: Job[][], running: Set<Sequence>): [Sequence[], Segment[]] {
    const sequences: Sequence[] = [];
    const created: Segment[] = [];
    let room = this.limits.cacheRows - store.rows;
    let size = 0;
    while (waiting.length > 0 && size < this.limits.runningRequests) {
      // Answers that are only scored beside a decoded one must not shrink the batch that decodes.
      size += waiting[0].filter(({ request }) => request.continuation?.kind !== 'forced').length || waiting[0].length;
      room -= store.rowsMissing(waiting[0]) + outputRows(waiting[0]);
      if (room < 0 && sequences.length > 0) break;
      for (const job of waiting.shift() ?? []) sequences.push(new Sequence(job, store.claim(job, created), this.rules));
    }
    for (const sequence of sequences) running.add(sequence);
    return [sequences, created];
  }

  /** Computes the segments, and gives each sequence its first tokens. */
  private async prefill([sequences, segments]: [Sequence[], Segment[]], advance: Advance): Promise<void> {
    const { network, limits } = this;
    const rowsOf = (some: Segment[]): number => sum(some.map(({ chunk }) => chunk.tokens.length));
    const byChunk = groupBy(segments, ({ chunk }) => chunk).sort(([a], [b]) => a.chunk.start - b.chunk.start);
    for (const together of chunksBySize(byChunk, limits.passRows, rowsOf)) {
      const pass = together.flat();
      const layers = network.layers.length;
      const cost = sum(
        pass.map(({ chunk, interventions }) => chunk.tokens.length * costOf(signatureOf(interventions), layers)),
      );
      await forward(network, pass, () => advance(cost / layers));
    }
    await chooseTokens(network, unfinished(sequences));
    advance(sum(sequences.map(({ job }) => openRows(job))) - rowsToDecode(sequences));
  }

  /** Decodes until the sequences that go on would hold at most `carriedRows`. */
  private async decode(running: Set<Sequence>, carriedRows: number, advance: Advance): Promise<void> {
    const { network, limits } = this;
    let live = unfinished(running);
    while (sum(live.map(({ job }) => lengthOf(job))) > carriedRows) {
      const before = rowsToDecode(live);
      const segments = live.map((sequence) => sequence.extend(limits.blockSize));
      await forward(network, segments, () => advance(0));
      await chooseTokens(network, live);
      // No other sequence shares a decoded segment, so its last layer's output is never read again.
      for (const segment of segments) {
        if (segment.output) network.pool.free(segment.output);
        segment.output = undefined;
      }
      advance(before - rowsToDecode(live));
      live = unfinished(live);
    }
  }
}
