import {
  type ActivationTap,
  addUp,
  type ContributionTap,
  createReading,
  type GradientTap,
  isGradientTap,
  type PatternTap,
  type Reading,
  range,
  type Span,
  type Tap,
} from '@locos/core';
import { ascending, chunks, concatRows, largest } from '@locos/core/internal';
import { type Network, prepareQueries } from '../network/network';
import { checkTap, meanSpanOf } from './check-tap';
import { Downloads } from './downloads';
import { blockingsIn } from './interventions';
import { areFinite, overflowed } from './overflow';
import { readGradients } from './read-gradients';
import type { Sequence } from './sequence';
import { deliverKeys, type Pending, stepsIn } from './tap-rows';

function readActivations(
  { memory }: Network,
  sequence: Sequence,
  downloads: Downloads,
  { tap, reading }: Pending<ActivationTap>,
  layer: number,
): void {
  const width = reading.shape.heads * reading.shape.width;
  const span = meanSpanOf(tap, sequence.job.request);
  const parts = span
    ? sequence.summed({ site: tap.site, span }, layer)
    : sequence.watched(tap.site, layer, tap.positions, width);
  downloads.add(tap.mean ? memory.sumRows(parts, width) : memory.concat(parts), (values) => {
    const rows = range(0, values.length / width).map((row) => values.subarray(row * width, (row + 1) * width));
    const steps = tap.mean && rows.length > 0 ? [addUp(rows).map((total) => total / tap.positions.length)] : rows;
    for (const [step, row] of steps.entries()) reading.values.set(row, reading.offset(step, { layer, head: 0 }));
  });
}

/** Reads the taps on one layer's attention. One pattern serves every tap that asks about the same position. */
async function readAttention(
  network: Network,
  sequence: Sequence,
  downloads: Downloads,
  pending: Pending<PatternTap | ContributionTap>[],
  layer: number,
  positions: number[],
): Promise<void> {
  const { architecture, attention, layers, memory, free } = network;
  const { heads, headDim } = architecture;
  const { pullBack } = layers[layer];
  const view = { layer, cache: sequence.cache, positions, width: largest(positions) + 1 };
  const queries = await prepareQueries(
    layers[layer],
    memory.concat(sequence.watched('q', layer, positions, heads * headDim)),
    positions.map((position): Span => [position, position + 1]),
  );
  const blockings = blockingsIn(sequence.job.request.interventions ?? [], layer);
  const pattern = await attention.pattern(queries, view, blockings);

  for (const { tap, reading } of pending) {
    const chosen = stepsIn(memory, tap, view);
    const { steps } = chosen;
    if (steps.length === 0) continue;
    let rows = chosen.pick(pattern);
    if (tap.site === 'contribution') {
      const given = memory.upload(concatRows(steps.map((step) => tap.directions[step][layer])));
      const { directions } = await pullBack({ directions: given }).finally(() => free([given]));
      rows = await attention.contributions(rows, directions, chosen.view);
    }
    deliverKeys(network, downloads, { tap, reading }, chosen, rows);
  }
}

/** Evaluates taps on a finished sequence. Attention rows exist for one layer and `positionsAtOnce` positions at a time. */
export async function readTaps(
  network: Network,
  sequence: Sequence,
  taps: readonly Tap[],
  positionsAtOnce: number,
): Promise<Reading[]> {
  const onAttention: Pending<PatternTap | ContributionTap>[] = [];
  const onActivations: Pending<ActivationTap>[] = [];
  const onGradients: Pending<GradientTap>[] = [];
  const readings = taps.map((tap) => {
    checkTap(tap, sequence.job.request, sequence.position, network.architecture);
    const reading = createReading(tap, network.architecture);
    if (isGradientTap(tap)) onGradients.push({ tap, reading });
    else if ('keys' in tap) onAttention.push({ tap, reading });
    else onActivations.push({ tap, reading });
    return reading;
  });
  const positions = ascending(onAttention.flatMap(({ tap }) => tap.positions));
  await network.memory.work(async (recycle) => {
    const downloads = new Downloads(network.memory, recycle);
    for (const layer of network.layers.keys()) {
      for (const pending of onActivations) {
        readActivations(network, sequence, downloads, pending, layer);
        await downloads.tidy();
      }
      for (const chunk of chunks(positions, positionsAtOnce)) {
        await readAttention(network, sequence, downloads, onAttention, layer, chunk);
        await downloads.tidy();
      }
    }
    await downloads.finish();
  });
  await readGradients(network, sequence, onGradients, positionsAtOnce);
  if (!readings.every(({ values }) => areFinite(values))) throw overflowed('activations');
  return readings;
}
