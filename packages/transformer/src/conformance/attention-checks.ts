import { type Blocking, type KeyReduction, range, type Span, shuffled, spansContain, sum } from '@locos/core';
import { chunks } from '@locos/core/internal';
import type { AttentionKernels, AttentionShape, DeviceArray, TappedQueries } from '../backend/contract';
import { type BlockSize, CachedSequence } from './cached-sequence';
import { assertClose, type Checks, type Fixtures, FP32_TOLERANCE, type Rows, toRows } from './fixtures';
import { dot, logSumExp, slopeOf } from './reference';

/** The window of the second layer, which cuts through blocks. The first layer has none. */
const WINDOW = 29;
/** 130 positions in more blocks than one call may take. Some are left early, and the last is partly unwritten. */
const LONG: BlockSize[] = [[33, 33], [64, 20], ...range(0, 12).map((): BlockSize => [1, 1]), [80, 65]];
const SHORT: BlockSize[] = [[7, 5]];
/** Unsorted, and with one twice. */
const TAPPED = [129, 0, 52, 53, 129];

/** Heads, KV heads, the least head width and any cap on the scores. */
const SHAPES: Record<string, [number, number, number, number?]> = {
  'grouped heads': [6, 2, 24],
  'one KV head': [3, 1, 64],
  'a KV head for each head': [2, 2, 36],
  'capped scores': [2, 1, 64, 1.5],
};

type Kernel = keyof AttentionKernels;

/** A sequence, how many of its last positions have queries, and the keys that those do not see. */
type Attending = [sequence: CachedSequence, queries: number, blockings?: Blocking[]];

const blocking = (heads: number[], from: number, block: Span): Blocking => ({
  site: 'scores',
  layer: 0,
  heads,
  from,
  block,
});

function softmax(scores: number[]): number[] {
  const total = logSumExp(scores);
  return scores.map((score) => Math.exp(score - total));
}

/** What `reduce` should give for one row: its values, and for `top` their positions. */
function reduced(row: number[], visible: number[], keys: KeyReduction): [number[], number[]] {
  if (keys.kind === 'whole') return [row.map((value, key) => (visible.includes(key) ? value : 0)), []];
  if (keys.kind === 'sum') {
    const totals = keys.groups.map((spans) => sum(visible.map((key) => (spansContain(spans, key) ? row[key] : 0))));
    return [totals, []];
  }
  const best = visible.toSorted((a, b) => row[b] - row[a]);
  const positions = range(0, keys.count).map((place) => best[place] ?? -1);
  return [positions.map((key) => row[key] ?? 0), positions];
}

/** The type makes a new kernel bring its checks. */
function checksFor(
  f: Fixtures,
  [heads, kvHeads, leastWidth, scoreCap]: (typeof SHAPES)[string],
): Record<Kernel, Checks> {
  const headDim = f.width(leastWidth, 2);
  const shape: AttentionShape = {
    ...{ layers: 2, heads, kvHeads, headDim, hidden: heads * headDim, vocabulary: 1, context: 256 },
    windows: [null, WINDOW],
    attentionScale: 1.3 / Math.sqrt(headDim),
    scoreCap,
  };
  const kernels = f.backend.attention(shape);
  const cached = (sizes: BlockSize[]): Promise<CachedSequence> => new CachedSequence(f, kernels, shape, sizes).fill();
  const queriesFor = (count: number): Rows => f.rows(count, heads * headDim);

  const attend = (...attending: Attending[]): Promise<void> => attendWith(queriesFor, attending);

  async function attendWith(queriesFor: (count: number) => Rows, attending: Attending[]): Promise<void> {
    const sequences = attending.map(([{ cache, length }, count, blockings = []]) => ({
      positions: [length - count, length] as const,
      cache,
      blockings,
    }));
    for (const layer of shape.windows.keys()) {
      const queries = attending.map(([, count]) => queriesFor(count));
      const expected = sequences.flatMap(({ positions: [first], blockings }, index) =>
        queries[index].map((row, at) => attending[index][0].outputs(row, layer, first + at, blockings)),
      );
      const z = await f.read(() => kernels.attend(f.upload(queries.flat()), layer, sequences));
      assertClose(`layer ${layer}`, z, expected, f.roundedTolerance);
    }
  }

  /** Runs `check` on the tapped positions in each layer. `visible` has the keys that each row of keys sees. */
  async function tap(
    check: (view: TappedQueries, visible: Rows, sequence: CachedSequence) => Promise<void>,
  ): Promise<void> {
    const sequence = await cached(LONG);
    for (const layer of shape.windows.keys()) {
      const visible = TAPPED.flatMap((position) => range(0, heads).map(() => sequence.visible(layer, position)));
      await check({ layer, cache: sequence.cache, positions: TAPPED, width: sequence.length }, visible, sequence);
    }
  }
  const onlyVisible = (values: Float32Array, { width }: TappedQueries, visible: Rows): number[] =>
    toRows(values, width).flatMap((row, index) => visible[index].map((key) => row[key]));

  const contributions = (weighted: boolean): Promise<void> =>
    tap(async (view, visible, sequence) => {
      const [weights, directions] = [f.rows(visible.length, view.width), queriesFor(TAPPED.length)];
      const actual = await f.read(() =>
        kernels.contributions(weighted ? f.upload(weights) : undefined, f.upload(directions), view),
      );
      // The heads of a position are compared together, since a head that sees one key may write next to nothing.
      const expected = directions.map((row, at) =>
        chunks(row, headDim).flatMap((direction, head) =>
          sequence
            .seen('values', view.layer, TAPPED[at], head)
            .map(
              (value, key) =>
                (weighted ? weights[at * heads + head][visible[at * heads][key]] : 1) * dot(direction, value),
            ),
        ),
      );
      assertClose(`layer ${view.layer}`, onlyVisible(actual, view, visible), expected, FP32_TOLERANCE);
    });

  /** `expect` gives a row's result from its scores, and from the target's slope at each of its weights. */
  const softmaxBack = (alone: boolean, expect: (scores: number[], slopes: number[]) => number[]): Promise<void> =>
    tap(async (view, visible) => {
      const [scores, slopes] = [0, 1].map(() => visible.map(({ length }) => f.rows(1, length)[0]));
      const weights = scores.map(softmax);
      const whole = (rows: Rows): DeviceArray =>
        f.upload(rows.map((row, index) => range(0, view.width).map((key) => row[key - visible[index][0]] ?? 7)));
      const weighted = weights.map((row, index) => row.map((weight, key) => weight * slopes[index][key]));
      const actual = await f.read(() => kernels.softmaxBack(whole(weights), whole(weighted), view, alone));
      const expected = scores.map((row, index) => expect(row, slopes[index]));
      assertClose(`layer ${view.layer}`, onlyVisible(actual, view, visible), expected, FP32_TOLERANCE);
    });

  const reduce = (keys: KeyReduction, count?: number) => (): Promise<void> =>
    tap(async (view, visible) => {
      // No two values of a row are equal, and some are negative.
      const rows = visible.map((_, seed) => shuffled(range(0, view.width), seed).map((rank) => (rank - 40) / 64));
      const expected = rows.map((row, index) => reduced(row, visible[index], keys));
      const actual = await f.read(() => kernels.reduce(f.upload(rows), view, keys, count ?? view.width));
      const inOrder = [0, 1].flatMap((part) => expected.map((parts) => parts[part]));
      assertClose(`layer ${view.layer}`, actual, inOrder);
    });

  return {
    allocate: {
      async 'a block of the capacity asked for'() {
        assertClose('the capacities', [kernels.allocate(1).capacity, kernels.allocate(37).capacity], [[1, 37]]);
      },
    },
    store: {
      async 'rows that replace others, in the middle of a block'() {
        const sequence = await cached([[24, 21]]);
        await attend([sequence, 13]);
        await attend([await sequence.fill(9), 13]);
      },
    },
    attend: {
      'a prefill chunk': async () => attend([await cached(LONG), 65]),
      'a first chunk, a decoded token and a draft together': async () => {
        const long = await cached(LONG);
        await attend([await cached(SHORT), 5], [long, 1], [long, 3]);
      },
      'scores whose exponentials are beyond fp32': async () => {
        // One head of each row has them, among ordinary ones.
        const steep = (count: number): Rows =>
          queriesFor(count).map((row) => row.map((value, at) => (at < headDim ? 32 * value : value)));
        const long = await cached(LONG);
        await attendWith(steep, [
          [await cached(SHORT), 5],
          [long, 20, [blocking([0], 100, [40, 90])]],
          [long, 1],
        ]);
      },
      'blocked keys': async () => {
        const long = await cached(LONG);
        const blockings = [blocking([heads - 1, 0], 110, [30, 104]), blocking([0], 100, [0, 34])];
        await attend([long, 11, blockings], [long, 2], [long, 1, [blocking([1], 129, [0, 129])]]);
      },
    },
    pattern: {
      'with keys blocked from some position on': () =>
        tap(async (view, visible, sequence) => {
          const [queries, blockings] = [queriesFor(TAPPED.length), [blocking([heads - 1], 53, [25, 50])]];
          const pattern = await f.read(() => kernels.pattern(f.upload(queries), view, blockings));
          const expected = queries.flatMap((row, at) => sequence.weights(row, view.layer, TAPPED[at], blockings));
          assertClose(`layer ${view.layer}`, onlyVisible(pattern, view, visible), expected, FP32_TOLERANCE);
        }),
    },
    contributions: {
      'of any weights': () => contributions(true),
      'with no weights': () => contributions(false),
    },
    softmaxBack: {
      'the gradient at the scores': () =>
        softmaxBack(false, (scores, slopes) => slopeOf((point) => dot(softmax(point), slopes), scores)),
      'what is lost without each key': () =>
        softmaxBack(true, (scores, slopes) =>
          scores.map((_, key) =>
            scores.length === 1 ? 0 : dot(softmax(scores), slopes) - dot(softmax(scores.with(key, -Infinity)), slopes),
          ),
        ),
    },
    capBack: scoreCap
      ? {
          'of any slopes': () =>
            tap(async (view, visible, sequence) => {
              const [rows, queries] = [f.rows(visible.length, view.width), f.rows(visible.length, headDim)];
              const expected = visible.map((seen, row) => {
                const keys = sequence.seen('keys', view.layer, TAPPED[Math.floor(row / heads)], row % heads);
                const scores = keys.map((key) => shape.attentionScale * dot(queries[row], key));
                return slopeOf(
                  (point) => sum(point.map((score, at) => rows[row][seen[at]] * sequence.capped(score))),
                  scores,
                );
              });
              const actual = await f.read(() => kernels.capBack(f.upload(rows), f.upload(queries), view));
              // All rows are compared together, since one key's slope may be next to nothing.
              assertClose(`layer ${view.layer}`, onlyVisible(actual, view, visible), [expected.flat()], FP32_TOLERANCE);
            }),
        }
      : {},
    weighKeys: {
      'of any numbers': () =>
        tap(async (view, visible, sequence) => {
          const rows = f.rows(visible.length, view.width);
          const expected = visible.map((seen, row) => {
            const keys = sequence.seen('keys', view.layer, TAPPED[Math.floor(row / heads)], row % heads);
            return range(0, headDim).map(
              (at) => shape.attentionScale * sum(seen.map((key, place) => rows[row][key] * keys[place][at])),
            );
          });
          assertClose(
            `layer ${view.layer}`,
            await f.read(() => kernels.weighKeys(f.upload(rows), view)),
            expected,
            FP32_TOLERANCE,
          );
        }),
    },
    spread: {
      'over keys that not every row sees': () =>
        tap(async (view, visible) => {
          const [rows, vectors] = [f.rows(visible.length, view.width), f.rows(visible.length, headDim)];
          const expected = range(45, 105).map((key) =>
            range(0, kvHeads).flatMap((kvHead) => {
              const readers = range(0, rows.length).filter(
                (row) => Math.floor(((row % heads) * kvHeads) / heads) === kvHead && visible[row].includes(key),
              );
              return range(0, headDim).map((at) => 0.5 * sum(readers.map((row) => rows[row][key] * vectors[row][at])));
            }),
          );
          const actual = await f.read(() => kernels.spread(f.upload(rows), f.upload(vectors), view, [45, 105], 0.5));
          assertClose(`layer ${view.layer}`, actual, expected, FP32_TOLERANCE);
        }),
    },
    reduce: {
      whole: reduce({ kind: 'whole' }),
      top: reduce({ kind: 'top', count: 3 }, 3),
      sum: reduce(
        {
          kind: 'sum',
          groups: [
            [[0, Infinity]],
            [],
            [
              [3, 30],
              [50, 110],
            ],
          ],
        },
        3,
      ),
    },
  };
}

/** Every kernel's checks, for each shape of heads. */
export function attentionChecks(fixtures: Fixtures): Record<string, Checks> {
  const all: Record<string, Checks> = {};
  for (const [shapeName, sizes] of Object.entries(SHAPES)) {
    for (const [kernel, checks] of Object.entries(checksFor(fixtures, sizes))) {
      for (const [name, check] of Object.entries(checks))
        all[kernel] = { ...all[kernel], [`${name}; ${shapeName}`]: check };
    }
  }
  return all;
}
