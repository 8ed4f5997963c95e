import { groupBy, hashOf, type Side, UserError } from '@locos/core';
import { unique } from '@locos/core/internal';

/**
 * One side of an even split of the clusters, which keeps entries with the same `linkOf` together. It takes no seed:
 * heads found under one seed must not be tested, under another, on the needles that found them.
 */
export function takeSide<T extends { cluster: string }>(
  entries: T[],
  side: Side,
  linkOf: (entry: T) => string = ({ cluster }) => cluster,
): T[] {
  if (side === 'all') return entries;
  const groups = groupBy(entries, linkOf)
    .map((members) => ({
      members,
      size: unique(members.map(({ cluster }) => cluster)).length,
      key: hashOf(linkOf(members[0])),
    }))
    .sort((a, b) => b.size - a.size || (a.key < b.key ? -1 : 1));
  if (groups.length < 2) {
    throw new UserError(
      'Detection and evaluation need different needles, and the data has only one. Add more needles.',
    );
  }
  const sizes = { detection: 0, evaluation: 0 };
  const chosen = new Set<T>();
  for (const { members, size } of groups) {
    const smaller = sizes.detection <= sizes.evaluation ? 'detection' : 'evaluation';
    sizes[smaller] += size;
    if (smaller === side) for (const member of members) chosen.add(member);
  }
  return entries.filter((entry) => chosen.has(entry));
}
