// LongRoPE rotates every position of a long sequence otherwise than those of a short one, so the two kinds can share nothing.
import type { Model, Outcome, Request, RunOptions } from '@locos/core';
import type { Network } from '../network/network';
import type { SchedulerLimits } from './limits';
import { Scheduler } from './scheduler';
import type { StopRules } from './sequence';

/** The tokens that a request is known to feed. A generated output leaves its prompt as short as it was. */
function knownLength({ tokens, continuation }: Request): number {
  return tokens.length + (continuation?.kind === 'forced' ? continuation.tokens.length - 1 : 0);
}

/** A network's scheduler or, under LongRoPE, one for short requests and one for long ones. */
export function schedule(
  network: Network,
  rules: StopRules,
  limits: SchedulerLimits,
): Required<Pick<Model, 'run' | 'cachesFit'>> {
  const short = new Scheduler(network, rules, limits);
  const [rope] = network.architecture.ropes;
  if (rope.rope_type !== 'longrope') return { run: short.run.bind(short), cachesFit: short.cachesFit.bind(short) };
  const schedulers = [short, new Scheduler(network.lengthened(), rules, limits)];
  const kindOf = (request: Request): number => Number(knownLength(request) > rope.original_max_position_embeddings);

  /** `runs` has what runs each kind. An outcome's own cache serves only further requests of its kind. */
  async function* split(
    runs: Model['run'][],
    requests: readonly Request[],
    options: RunOptions = {},
  ): AsyncGenerator<Outcome> {
    let done = 0;
    for (const [kind, run] of runs.entries()) {
      const places = [...requests.keys()].filter((place) => kindOf(requests[place]) === kind);
      if (places.length === 0) continue;
      const onProgress = (share: number): void =>
        options.onProgress?.((done + share * places.length) / requests.length);
      for await (const outcome of run(
        places.map((place) => requests[place]),
        { ...options, onProgress },
      )) {
        const next = plain.with(kind, outcome.run ?? plain[kind]);
        yield { ...outcome, index: places[outcome.index], run: (...args) => split(next, ...args) };
      }
      done += places.length;
    }
  }
  const plain: Model['run'][] = schedulers.map((scheduler) => scheduler.run.bind(scheduler));
  return { run: (...args) => split(plain, ...args), cachesFit: short.cachesFit.bind(short) };
}
