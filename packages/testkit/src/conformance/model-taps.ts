import {
  allHeads,
  BASIC_SITES,
  createReading,
  type Head,
  type KeyReduction,
  type Model,
  mapOutcomes,
  type Outcome,
  type Reading,
  type Request,
  range,
  SITES,
  type Site,
  sum,
  type Tap,
} from '@locos/core';
import { largest } from '@locos/core/internal';
import { areClose, isClose, isFiniteArray, must } from './rules';

/** A tap on any site. Contributions are along the logit of `token`, and gradients are of its log-odds at the last position. */
export function tapOn(model: Model, site: Site, positions: number[], token: number): Tap {
  const direction = model.unembed(token);
  const fields = {
    ...(SITES[site].width === 'keys' && { keys: { kind: 'whole' } }),
    ...(site === 'contribution' && { directions: positions.map(() => Array(model.shape.layers).fill(direction)) }),
    ...(SITES[site].keeps === null && { target: { kind: 'logOdds', position: positions.at(-1), token } }),
    ...(site === 'effect' && { hide: [[0, positions[0]]] }),
  };
  return { site, positions, ...fields } as Tap;
}

/** One head's values at one step. */
export function rowOf({ values, offset, shape }: Reading, step: number, head: Head): number[] {
  return [...values.subarray(offset(step, head)).subarray(0, shape.width)];
}

async function checkReductions(read: Outcome['read'], tap: Tap, whole: Reading): Promise<void> {
  const reductions: KeyReduction[] = [
    { kind: 'sum', groups: [[[1, Infinity]], [[0, 1]]] },
    { kind: 'top', count: 1 },
  ];
  const [sums, top] = await read(reductions.map((keys) => ({ ...tap, keys }) as Tap));
  const step = tap.positions.length - 1;
  for (const head of allHeads(whole.shape)) {
    const row = rowOf(whole, step, head);
    must(
      areClose(rowOf(sums, step, head), [sum(row.slice(1)), row[0]]),
      `sum the keys of the tap "${tap.site}" by span`,
    );
    // Keys outside a sliding window are 0 in the row, and are never the top one.
    const best = top.value(step, head);
    must(
      isClose(row[top.position(step, head)], best) && isClose(Math.max(0, best), Math.max(0, largest(row))),
      `give the top key of the tap "${tap.site}", and its position`,
    );
  }
}

async function checkMean(read: Outcome['read'], tap: Tap, { values }: Reading): Promise<void> {
  const [mean] = await read([{ ...tap, mean: true } as Tap]);
  const half = values.length / 2;
  const expected = values.subarray(half).map((value, at) => (value + values[at]) / 2);
  must(areClose(mean.values, expected), `give the mean of the tap "${tap.site}" when asked`);
}

/** Calibration asks for means over positions that the request does not watch. */
async function checkSpanMeans(model: Model, tokens: number[]): Promise<void> {
  for (const site of ['q', 'z'] as const) {
    const tap = { site, positions: range(1, tokens.length), mean: true };
    const meanFor = async (request: Request): Promise<Reading> =>
      (await mapOutcomes(model, [request], ({ read }) => read([tap])))[0][0];
    const watched = await meanFor({ tokens, watch: { sites: [site], from: 1 } });
    const summed = await meanFor({ tokens, means: { site, spans: [[1, tokens.length]] } });
    must(
      areClose(summed.values, watched.values),
      'give the `means` that a request names, though it does not watch them',
    );
  }
}

/** Every site gives values of its own, and the forms of a tap agree with each other. */
export async function checkTaps(model: Model, tokens: number[]): Promise<void> {
  const { shape, sites = BASIC_SITES } = model;
  const [token] = tokens;
  const direction = model.unembed(token);
  must(isFiniteArray(direction, shape.hidden), 'give `hidden` finite numbers from `unembed`');
  const positions = [tokens.length - 2, tokens.length - 1];
  const taps = sites.map((site) => tapOn(model, site, positions, token));

  await mapOutcomes(model, [{ tokens, watch: { sites: sites, from: 1 } }], async ({ read }) => {
    const readings = await read(taps);
    for (const [index, tap] of taps.entries()) {
      const values = readings[index]?.values;
      const { site } = tap;
      must(
        isFiniteArray(values, createReading(tap, shape).values.length),
        `fill a \`createReading\` for the tap "${site}"`,
      );
      must(values.some(Boolean), `give values other than 0 for the tap "${site}"`);
      const twin = readings.slice(0, index).findIndex((other) => areClose(other.values, values, 0));
      must(twin < 0, `give the taps "${sites[twin]}" and "${site}" values of their own`);
      await ('keys' in tap ? checkReductions : checkMean)(read, tap, readings[index]);
    }
    const [pattern, along] = (['pattern', 'contribution'] as const).map((site) => readings[sites.indexOf(site)]);
    must(
      allHeads(shape).every((head) => isClose(sum(rowOf(pattern, 1, head)), 1)),
      "make each head's attention add up to 1",
    );
    const [other] = await read([tapOn(model, 'contribution', positions, tokens[1])]);
    must(!areClose(other.values, along.values, 0), 'take the tap "contribution" along the directions that it is given');
  });
  await checkSpanMeans(model, tokens);
}
