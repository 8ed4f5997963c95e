import type { ModelShape } from './contracts/model';
import { type Head, rankHeads } from './heads';
import type { HeadScore } from './results';
import { groupBy, mean, range } from './support/collections';

/** How a layer's query heads share its key/value heads. */
export type Grouping = Pick<ModelShape, 'heads' | 'kvHeads'>;

/** The KV group that a query head reads; `head` is the group. */
export function kvGroupOf({ layer, head }: Head, { heads, kvHeads }: Grouping): Head {
  return { layer, head: Math.floor(head / (heads / kvHeads)) };
}

/** The query heads that read a KV group. */
export function headsOfGroup({ layer, head: group }: Head, { heads, kvHeads }: Grouping): Head[] {
  const size = heads / kvHeads;
  return range(group * size, (group + 1) * size).map((head) => ({ layer, head }));
}

/** One score for each KV group that has a scored head. */
export function foldIntoGroups(
  scores: readonly HeadScore[],
  grouping: Grouping,
  fold: (scores: number[]) => number = mean,
): HeadScore[] {
  return groupBy(scores, (head) => `${head.layer} ${kvGroupOf(head, grouping).head}`).map((members) => ({
    ...kvGroupOf(members[0], grouping),
    score: fold(members.map(({ score }) => score)),
  }));
}

/** Each value's place from the least, which is 0. Equal values share the mean of their places. */
export function averageRanks(values: readonly number[]): number[] {
  const order = range(0, values.length).sort((a, b) => values[a] - values[b]);
  const ranks = [...values];
  let below = 0;
  for (const equals of groupBy(order, (index) => values[index])) {
    for (const index of equals) ranks[index] = below + (equals.length - 1) / 2;
    below += equals.length;
  }
  return ranks;
}

/** KV groups by the mean score of their heads, best first. */
export function rankGroups(scores: readonly HeadScore[], grouping: Grouping): Head[] {
  return rankHeads(foldIntoGroups(scores, grouping)).map(({ layer, head }) => ({ layer, head }));
}
