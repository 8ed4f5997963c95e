// The forward half of a backward pass: the pass's rows go through the network again, and each subgraph keeps a tape.
import type { Blocking, Span } from '@locos/core';
import { unique } from '@locos/core/internal';
import type { DeviceArray, SequenceQueries } from '../backend/contract';
import type { Layer } from '../network/network';
import { blockingsOf, type Pass, splitterOf, tidy } from './backward-pass';
import { replacementsOf } from './interventions';

type TapeOf<Part extends 'project' | 'rotate' | 'finish'> = Awaited<ReturnType<Layer[Part]['record']>>;

export interface LayerTapes {
  project: TapeOf<'project'>;
  rotate: TapeOf<'rotate'>;
  finish: TapeOf<'finish'>;
}

/** The pass's rows, cut where a blocking begins. */
function sequencesOf({ positions: [from, end], cache }: Pass, blockings: Blocking[]): SequenceQueries[] {
  const starts = unique([
    from,
    ...blockings.map((one) => one.from).filter((start) => start > from && start < end),
  ]).sort((a, b) => a - b);
  return starts.map((start, index) => {
    const positions: Span = [start, starts[index + 1] ?? end];
    const own = { ...cache[cache.length - 1], end: positions[1] };
    return { positions, cache: cache.with(-1, own), blockings: blockings.filter((one) => one.from <= start) };
  });
}

async function recordLayer(pass: Pass, layer: number, hidden: DeviceArray): Promise<LayerTapes> {
  const { network, positions, interventions, cache } = pass;
  const { architecture, attention, memory, reverse } = network;
  const parts = network.layers[layer];
  const replace = (site: 'q' | 'z', rows: DeviceArray): void => {
    for (const copies of replacementsOf(network, interventions, site, layer, rows, positions[0]))
      memory.overwrite(copies);
  };
  const angles = parts.angles([positions]);
  const project = await parts.project.record({ hidden, queryInput: hidden, angles });
  const { queries, keys, values } = project.outputs;
  const block = pass.own(attention.allocate(positions[1] - positions[0]));
  cache[cache.length - 1].blocks[layer] = block;
  attention.store([{ block, at: 0, keys, values }]);
  replace('q', queries);
  const rotate = await parts.rotate.record({ queries, angles });

  const attend = (blockings: Blocking[]): Promise<DeviceArray> =>
    attention.attend(rotate.outputs.queries, layer, sequencesOf(pass, blockings));
  const { plain, hiding } = blockingsOf(pass, layer);
  let z = await attend(plain);
  const split = splitterOf(pass, layer);
  if (split)
    z = await reverse.add(
      await split('plain', z),
      await split('hiding', await attend(hiding)),
      architecture.heads * architecture.headDim,
    );
  replace('z', z);
  return { project, rotate, finish: await parts.finish.record({ hidden, z }) };
}

/** The tapes of every layer, which the pass then holds, and the last layer's output. */
export async function record(pass: Pass, tokens: number[]): Promise<{ tapes: LayerTapes[]; hidden: DeviceArray }> {
  const tapes: LayerTapes[] = [];
  let hidden = await pass.network.embed(tokens, [pass.positions]);
  for (const layer of pass.network.layers.keys()) {
    tapes.push(await recordLayer(pass, layer, hidden));
    const { project, rotate, finish } = tapes[layer];
    for (const array of [...project.kept, ...rotate.kept, ...finish.kept, rotate.outputs.queries]) pass.held.add(array);
    hidden = finish.outputs.resid;
    await tidy(pass, hidden);
  }
  return { tapes, hidden };
}
