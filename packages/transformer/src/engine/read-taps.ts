import {
  type ActivationTap,
  type ContributionTap,
  chunks,
  concatRows,
  createReading,
  largest,
  type PatternTap,
  type Reading,
  reduceKeys,
  type Tap,
  unique,
  visibleKeys,
} from '@locos/core';
import type { Network } from '../network/network';
import type { Sequence } from './sequence';

/** Attention rows exist for one layer and this many positions at a time. */
const POSITIONS_AT_ONCE = 32;

interface Pending<T extends Tap> {
  tap: T;
  reading: Reading;
}

function readActivations(sequence: Sequence, { tap, reading }: Pending<ActivationTap>): void {
  const { layers, heads, width } = reading.shape;
  for (let layer = 0; layer < layers; layer++) {
    const total = new Float64Array(heads * width);
    tap.positions.forEach((position, step) => {
      const row = sequence.watched(tap.site, layer, position, total.length);
      if (tap.mean) for (let column = 0; column < row.length; column++) total[column] += row[column];
      else reading.values.set(row, reading.offset(step, { layer, head: 0 }));
    });
    if (tap.mean)
      reading.values.set(
        total.map((value) => value / tap.positions.length),
        layer * total.length,
      );
  }
}

/** Each of `vectors` against the keys or values that its position sees: [positions, heads, width], -∞ elsewhere. */
async function dotWithCache(
  { architecture, attention }: Network,
  sequence: Sequence,
  { layer, positions, width }: { layer: number; positions: number[]; width: number },
  vectors: Float32Array,
  side: 'keys' | 'values',
): Promise<Float32Array> {
  const { heads, kvHeads } = architecture;
  const groupSize = heads / kvHeads;
  const rows = new Float32Array(positions.length * heads * width).fill(-Infinity);
  const visible = positions.map((position) => visibleKeys(architecture, layer, position));
  const seen = sequence.cache.filter(({ start, end }) => visible.some(([from, to]) => from < end && start < to));
  const byBlock = await attention.dot(
    vectors,
    seen.map(({ blocks }) => blocks[layer][side]),
  );
  for (const [index, { blocks, start, end }] of seen.entries()) {
    const dots = byBlock[index];
    visible.forEach(([from, to], step) => {
      const [first, last] = [Math.max(from, start), Math.min(to, end)];
      for (let head = 0; head < heads && first < last; head++) {
        const row = (Math.floor(head / groupSize) * positions.length + step) * groupSize + (head % groupSize);
        const at = row * blocks[layer].capacity - start;
        rows.set(dots.subarray(at + first, at + last), (step * heads + head) * width + first);
      }
    });
  }
  return rows;
}

/** One pattern serves every tap that asks about the same position. */
async function readAttention(
  network: Network,
  sequence: Sequence,
  pending: Pending<PatternTap | ContributionTap>[],
  layer: number,
  positions: number[],
): Promise<void> {
  const { heads, headDim } = network.architecture;
  const { prepareQueries, pullBack } = network.layers[layer];
  const width = largest(positions) + 1;
  const projected = concatRows(positions.map((position) => sequence.watched('q', layer, position, heads * headDim)));
  const queries = await prepareQueries(projected, positions);
  const scores = await dotWithCache(network, sequence, { layer, positions, width }, queries, 'keys');
  for (const change of sequence.job.request.interventions ?? []) {
    if (change.site !== 'scores' || change.layer !== layer) continue;
    positions.forEach((position, step) => {
      for (const head of position >= change.from ? change.heads : []) {
        scores.subarray((step * heads + head) * width).fill(-Infinity, ...change.block);
      }
    });
  }
  const pattern = await network.attention.softmax(scores, width);

  for (const { tap, reading } of pending) {
    const steps = [...tap.positions.keys()].filter((step) => positions.includes(tap.positions[step]));
    let written: Float32Array | undefined;
    if (tap.site === 'contribution' && steps.length > 0) {
      const { directions } = await pullBack({
        directions: concatRows(steps.map((step) => tap.directions[step][layer])),
      });
      const where = { layer, positions: steps.map((step) => tap.positions[step]), width };
      written = await dotWithCache(network, sequence, where, directions, 'values');
    }
    steps.forEach((step, index) => {
      const visible = visibleKeys(network.architecture, layer, tap.positions[step]);
      const patternRow = positions.indexOf(tap.positions[step]) * heads;
      for (let head = 0; head < heads; head++) {
        const weights = pattern.subarray((patternRow + head) * width);
        const row = written?.subarray((index * heads + head) * width) ?? weights;
        if (written) for (let key = visible[0]; key < visible[1]; key++) row[key] *= weights[key];
        reduceKeys(row, visible, tap.keys, reading, reading.offset(step, { layer, head }));
      }
    });
  }
}

function assertWatched({ architecture }: Network, sequence: Sequence, tap: Tap): void {
  const { watch, tokens } = sequence.job.request;
  if (!watch?.sites.includes(tap.site)) throw new RangeError(`The request did not watch "${tap.site}".`);
  const end = Math.max(tokens.length, sequence.position);
  const outside = tap.positions.find((position) => !(position >= watch.from && position < end));
  if (outside !== undefined) {
    throw new RangeError(`A tap names position ${outside}, but only ${watch.from} to ${end - 1} were watched.`);
  }
  if (tap.site !== 'contribution') return;
  const fits = (directions: Float32Array[]): boolean =>
    directions.length === architecture.layers && directions.every(({ length }) => length === architecture.hidden);
  if (tap.directions.length !== tap.positions.length || !tap.directions.every(fits)) {
    throw new RangeError('A contribution tap needs a direction of the residual stream for each position and layer.');
  }
}

export async function readTaps(network: Network, sequence: Sequence, taps: readonly Tap[]): Promise<Reading[]> {
  const onAttention: Pending<PatternTap | ContributionTap>[] = [];
  const readings = taps.map((tap) => {
    assertWatched(network, sequence, tap);
    const reading = createReading(tap, network.architecture);
    if ('keys' in tap) onAttention.push({ tap, reading });
    else readActivations(sequence, { tap, reading });
    return reading;
  });
  const positions = unique(onAttention.flatMap(({ tap }) => tap.positions)).sort((a, b) => a - b);
  for (const chunk of chunks(positions, POSITIONS_AT_ONCE)) {
    for (const layer of network.layers.keys()) await readAttention(network, sequence, onAttention, layer, chunk);
  }
  return readings;
}
