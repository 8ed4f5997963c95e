import { groupBy, range } from '@locos/core';
import type { Likeness, Mark } from './likeness';

interface Member {
  /** The row's `cluster`. */
  given?: string;
  likeness: Likeness;
}

/** The indices of the rows, grouped by any chain of likenesses and of `cluster` values. */
function linkedRows(rows: readonly Member[]): number[][] {
  const parents = range(0, rows.length);
  const rootOf = (row: number): number => {
    let root = row;
    for (; parents[root] !== root; root = parents[root]) parents[root] = parents[parents[root]];
    return root;
  };
  const join = (row: number, other = row): void => {
    parents[rootOf(row)] = rootOf(other);
  };
  const bearers = new Map<Mark, number>();
  for (const [row, { given, likeness }] of rows.entries()) {
    for (const mark of given === undefined ? likeness.bears : [...likeness.bears, `cluster ${given}`]) {
      join(row, bearers.getOrInsert(mark, row));
    }
  }
  for (const [row, { likeness }] of rows.entries()) for (const mark of likeness.sought()) join(row, bearers.get(mark));
  return groupBy(range(0, rows.length), rootOf);
}

/** Each row's cluster. Its name does not depend on the order of the rows, so neither does the split. */
export function clustersOf(rows: readonly Member[]): string[] {
  const clusters = new Array<string>(rows.length);
  for (const linked of linkedRows(rows)) {
    const given = linked.flatMap((row) => rows[row].given ?? []);
    const names = given.length > 0 ? given : linked.map((row) => rows[row].likeness.name);
    const [name] = names.sort();
    for (const row of linked) clusters[row] = name;
  }
  return clusters;
}
