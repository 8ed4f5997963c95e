/** The integers from `start` up to, but not including, `end`. */
export function range(start: number, end: number): number[] {
  return Array.from({ length: Math.max(0, end - start) }, (_, index) => start + index);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

/** Unlike a spread into `Math.max`, this takes lists of any length. */
export function largest(values: readonly number[]): number {
  return values.reduce((best, value) => Math.max(best, value), -Infinity);
}

export function smallest(values: readonly number[]): number {
  return values.reduce((best, value) => Math.min(best, value), Infinity);
}

export function unique<T>(items: readonly T[]): T[] {
  return [...new Set(items)];
}

/** Each number once, the least first. */
export function ascending(values: readonly number[]): number[] {
  return unique(values).sort((a, b) => a - b);
}

/** Groups in order of first appearance. */
export function groupBy<T>(items: readonly T[], keyOf: (item: T) => unknown): T[][] {
  return [...Map.groupBy(items, (item) => keyOf(item)).values()];
}

/** The first item of each key. */
export function uniqueBy<T>(items: readonly T[], keyOf: (item: T) => unknown): T[] {
  return groupBy(items, keyOf).map(([first]) => first);
}

export function chunks<T>(items: readonly T[], size: number): T[][] {
  return range(0, Math.ceil(items.length / size)).map((index) => items.slice(index * size, (index + 1) * size));
}

/** Consecutive runs of items, each closed as soon as its total size reaches `target`. */
export function chunksBySize<T>(items: readonly T[], target: number, sizeOf: (item: T, run: T[]) => number): T[][] {
  const runs: T[][] = [];
  let filled = Infinity;
  for (const item of items) {
    if (filled >= target) {
      runs.push([]);
      filled = 0;
    }
    const run = runs[runs.length - 1];
    filled += sizeOf(item, run);
    run.push(item);
  }
  return runs;
}

/** Consecutive runs of items: each item joins the run before it if it `belongs` there. */
export function runsOf<T>(items: readonly T[], belongs: (run: T[], item: T) => boolean): T[][] {
  const runs: T[][] = [];
  for (const item of items) {
    const last = runs.at(-1);
    if (last && belongs(last, item)) last.push(item);
    else runs.push([item]);
  }
  return runs;
}

export function mapValues<K extends string, A, B>(record: Record<K, A>, map: (value: A, key: K) => B): Record<K, B> {
  const entries = Object.entries(record) as [K, A][];
  return Object.fromEntries(entries.map(([key, value]) => [key, map(value, key)])) as Record<K, B>;
}

export function commonPrefixLength<T>(a: ArrayLike<T>, b: ArrayLike<T>, knownEqual = 0): number {
  const limit = Math.min(a.length, b.length);
  let length = knownEqual;
  while (length < limit && a[length] === b[length]) length++;
  return length;
}

/** Where `sought` starts in `items`, by Knuth, Morris and Pratt. On what repeats, `indexOf` takes quadratic time. */
export function* startsOf<T>(sought: ArrayLike<T>, items: ArrayLike<T>): Generator<number> {
  const borders = new Int32Array(sought.length + 1);
  const extend = (matched: number, item: T): number => {
    let length = matched;
    while (length > 0 && sought[length] !== item) length = borders[length];
    return length + Number(sought[length] === item);
  };
  for (let end = 1; end < sought.length; end++) borders[end + 1] = extend(borders[end], sought[end]);
  for (let [end, matched] = [0, 0]; end < items.length; end++) {
    matched = extend(matched, items[end]);
    if (matched === sought.length) yield end + 1 - matched;
  }
}

/** Dictionary order, which walks a trie of the sequences depth first. */
export function compareTokens(a: readonly number[], b: readonly number[]): number {
  const shared = commonPrefixLength(a, b);
  return (a[shared] ?? -1) - (b[shared] ?? -1);
}

/** Adds `factor` times `source` to `target`, and returns it. */
export function addInto<T extends Float32Array | Float64Array>(target: T, source: ArrayLike<number>, factor = 1): T {
  for (let index = 0; index < target.length; index++) target[index] += factor * source[index];
  return target;
}

function addFour(total: Float64Array, [a, b, c, d]: Float32Array[]): void {
  for (let index = 0; index < total.length; index++)
    total[index] = total[index] + a[index] + b[index] + c[index] + d[index];
}

/** The sum of vectors, in fp64. */
export function addUp(vectors: readonly Float32Array[]): Float64Array {
  const total = new Float64Array(vectors[0].length);
  // Four at a time, in the same order, since a study's scores are gigabytes.
  const whole = vectors.length - (vectors.length % 4);
  for (let at = 0; at < whole; at += 4) addFour(total, vectors.slice(at, at + 4));
  return vectors.slice(whole).reduce((sum, vector) => addInto(sum, vector), total);
}

export function concatRows(
  parts: Float32Array[],
  allocate = (length: number): Float32Array => new Float32Array(length),
): Float32Array {
  if (parts.length === 1) return parts[0];
  const joined = allocate(sum(parts.map(({ length }) => length)));
  let offset = 0;
  for (const part of parts) {
    joined.set(part, offset);
    offset += part.length;
  }
  return joined;
}
