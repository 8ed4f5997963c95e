/**
 * A set of the candidates, which come best first, that `suffices` and from which no single one can be dropped.
 * Undefined if they do not suffice all together. A smaller set may exist: only an exhaustive search could say.
 */
export async function smallestSet<T>(
  candidates: readonly T[],
  suffices: (set: T[]) => Promise<boolean>,
): Promise<T[] | undefined> {
  let [tooFew, enough] = [0, 1];
  while (!(await suffices(candidates.slice(0, enough)))) {
    if (enough >= candidates.length) return undefined;
    [tooFew, enough] = [enough, Math.min(2 * enough, candidates.length)];
  }
  while (enough - tooFew > 1) {
    const middle = (tooFew + enough) >> 1;
    if (await suffices(candidates.slice(0, middle))) enough = middle;
    else tooFew = middle;
  }

  // Heads can cancel each other, so one that was needed may not be once another has gone.
  let set = candidates.slice(0, enough);
  for (let before = Infinity; set.length < before; ) {
    before = set.length;
    for (const member of set.toReversed()) {
      const rest = set.filter((other) => other !== member);
      if (rest.length > 0 && (await suffices(rest))) set = rest;
    }
  }
  return set;
}
