import { groupBy, hashOf, type ModelShape, type Request, sum } from '@locos/core';
import { commonPrefixLength } from '@locos/core/internal';

function fedLength({ tokens, continuation }: Request): number {
  return tokens.length + (continuation?.kind === 'forced' ? Math.max(0, continuation.tokens.length - 1) : 0);
}

/**
 * About how many tokens a call computes, when `cached` is computed already. Requests with one prompt share it up to
 * their first intervention, and from there the layers below the lowest that they change.
 */
export function requestTokens(requests: readonly Request[], cached: readonly number[], { layers }: ModelShape): number {
  const prompts = groupBy(requests, ({ tokens }) => tokens).map((same) => ({ same, name: hashOf(same[0].tokens) }));
  return sum(
    groupBy(prompts, ({ name }) => name).map((alike) => {
      const same = alike.flatMap((prompt) => prompt.same);
      const [{ tokens }] = same;
      const changedFrom = ({ interventions = [] }: Request): number =>
        Math.min(...interventions.map(({ from }) => from));
      const start = same.reduce(
        (first, request) => Math.min(first, request.watch?.from ?? Infinity, changedFrom(request)),
        Math.min(commonPrefixLength(tokens, cached), tokens.length - 1),
      );
      const own = same.map((request) => {
        const { interventions = [] } = request;
        if (interventions.length === 0) return fedLength(request) - tokens.length;
        const lowest = Math.min(...interventions.map(({ layer }) => layer));
        return (Math.max(0, fedLength(request) - changedFrom(request)) * (layers - lowest)) / layers;
      });
      return tokens.length - start + sum(own);
    }),
  );
}
