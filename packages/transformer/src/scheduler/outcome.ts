import type { Outcome, Request, RunOptions } from '@locos/core';
import { inTurns } from '../backend/in-turns';
import type { Owner } from '../backend/pool';
import type { Network } from '../network/network';
import { forward } from './forward';
import { type SchedulerLimits, shrinkAfter } from './limits';
import { readTaps } from './read-taps';
import { partsOf } from './segment';
import { type PrefixCache, SegmentStore } from './segment-store';
import type { Sequence } from './sequence';

export type RunOn = (prefix: PrefixCache, requests: readonly Request[], options?: RunOptions) => AsyncIterable<Outcome>;

/**
 * The outcome of a finished sequence. It owns the sequence's cache only while it reads or runs. If the cache was freed
 * in between, it is computed again in the same chunks, which gives the same bits.
 */
export function createOutcome(network: Network, limits: SchedulerLimits, sequence: Sequence, runOn: RunOn): Outcome {
  const { pool } = network;
  const { tokens, interventions = [] } = sequence.job.request;
  const parts: Owner = () => partsOf(sequence.segments);
  const turn = inTurns();
  let incomplete = false;

  function retrying<T>(task: () => Promise<T>): Promise<T> {
    return task().catch((error) => {
      shrinkAfter(error, limits);
      pool.sweep();
      return retrying(task);
    });
  }

  async function restore(): Promise<void> {
    incomplete ||= pool.lacks(parts);
    if (!incomplete) return;
    sequence.dropCache();
    pool.sweep();
    for (const segment of sequence.segments) await forward(network, [segment]);
    incomplete = false;
  }

  return {
    index: sequence.job.index,
    steps: sequence.steps,
    text: sequence.text,
    async read(taps) {
      using _owner = pool.own(parts);
      return await retrying(() => turn(restore).then(() => readTaps(network, sequence, taps, limits.tapPositions)));
    },
    async *run(requests, options) {
      const store = new SegmentStore(network.layers.length);
      using _owner = pool.own(() => parts().concat(store.parts()));
      // A cache that was computed under interventions is of no use to other requests.
      const isPlain = interventions.length === 0;
      if (isPlain) await retrying(() => turn(restore));
      yield* runOn({ tokens, store, nodes: isPlain ? store.adopt(sequence, tokens) : [] }, requests, options);
    },
  };
}
