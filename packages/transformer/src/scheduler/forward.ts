import { ACTIVATION_SITES, type ActivationSite, groupBy, type Intervention, type Replacement } from '@locos/core';
import type { DeviceArray, StridedCopy } from '../backend/contract';
import type { FinishSite, Network } from '../network/network';
import { type Batch, batchOf, type Group, positionsOf, regroup, rowsFrom, unpack } from './batch';
import { blockingsIn, copiesOf, signatureOf } from './interventions';
import { endOf, type Segment } from './segment';

const AFTER_QUERIES = ACTIVATION_SITES.filter((site) => site !== 'q');
const FINISH_SITES = AFTER_QUERIES.filter((site): site is FinishSite => site !== 'z');

function watchedFrom(site: ActivationSite, { chunk: { needs } }: Group): number {
  return needs.sites.has(site) ? needs.watchFrom : Infinity;
}

/** Narrows a group to the rows that have logits, or are watched at `sites`. The last layer computes no others. */
function narrowTo(sites: readonly ActivationSite[]): (group: Group) => Group[] {
  return (group) => {
    const { logitsFrom, watchFrom, sites: watched } = group.chunk.needs;
    const wanted = Math.min(logitsFrom, sites.some((site) => watched.has(site)) ? watchFrom : Infinity);
    return wanted < endOf(group.chunk) ? [{ ...group, from: Math.max(group.from, wanted) }] : [];
  };
}

/** Splits a group by its members' interventions at these sites of a layer. */
function splitAt(layer: number, sites: Intervention['site'][]): (group: Group) => Group[] {
  const changesHere = ({ interventions }: Segment): string =>
    signatureOf(interventions.filter((change) => change.layer === layer && sites.includes(change.site)));
  return (group) =>
    group.members.length === 1
      ? [group]
      : groupBy(group.members, changesHere).map((members) => ({ ...group, members }));
}

function storeRows(
  { attention, pool }: Network,
  layer: number,
  batch: Batch,
  keys: DeviceArray,
  values: DeviceArray,
): void {
  const [keyRows, valueRows] = [unpack(batch, keys), unpack(batch, values)];
  attention.store(
    batch.map(({ chunk, members }, index) => {
      const ranges = members.map(({ cache }) => cache[cache.length - 1]);
      const block = ranges[0].blocks[layer] ?? pool.add([attention.allocate(members[0].capacity)])[0];
      for (const { blocks } of ranges) blocks[layer] = block;
      return { block, at: chunk.start - ranges[0].start, keys: keyRows[index], values: valueRows[index] };
    }),
  );
}

/** Applies a site's interventions in place. Of two that touch one head the later wins, so they go in turns. */
function intervene(network: Network, site: 'q' | 'z', layer: number, batch: Batch, packed: DeviceArray): void {
  const turns: StridedCopy[][] = [];
  unpack(batch, packed).forEach((rows, index) => {
    const { members, from } = batch[index];
    members[0].interventions
      .filter((change): change is Replacement => change.site === site && change.layer === layer)
      .forEach((change, turn) => {
        turns[turn] ??= [];
        turns[turn].push(...copiesOf(network, change, rows, from));
      });
  });
  for (const copies of turns) network.memory.overwrite(copies);
}

/** The groups that have rows from a position on, each with those rows. */
function rowsKept(batch: Batch, packed: DeviceArray, from: (group: Group) => number): [Group, DeviceArray][] {
  const keeping = [...batch.entries()].filter(([, group]) => from(group) < endOf(group.chunk));
  const rows = keeping.length > 0 ? unpack(batch, packed) : [];
  return keeping.map(([index, group]) => [group, rowsFrom(group, rows[index], from(group))]);
}

/** Gives the members of each group a copy of its array that outlasts the pass. */
function keep(
  { memory, pool }: Network,
  parts: [Group, DeviceArray][],
  give: (member: Segment, rows: DeviceArray) => void,
): void {
  if (parts.length === 0) return;
  const kept = pool.add(memory.keep(parts.map(([, rows]) => rows)));
  parts.forEach(([{ members }], index) => {
    for (const member of members) give(member, kept[index]);
  });
}

function watch(network: Network, site: ActivationSite, layer: number, batch: Batch, packed: DeviceArray): void {
  const parts = rowsKept(batch, packed, (group) => watchedFrom(site, group)).map(
    ([group, rows]): [Group, DeviceArray] => [
      group,
      group.chunk.needs.eachRow ? rows : network.memory.sumRows([rows], rows.length / group.chunk.tokens.length),
    ],
  );
  keep(network, parts, ({ watched }, rows) => {
    watched[site] ??= [];
    watched[site][layer] = rows;
  });
}

async function attend(network: Network, layer: number, batch: Batch, projected: DeviceArray): Promise<DeviceArray> {
  const queries = await network.layers[layer].prepareQueries(projected, batch.map(positionsOf), true);
  const sequences = batch.map((group) => {
    const [{ cache, interventions }] = group.members;
    // Chunks are cut where an intervention begins, so it holds for all of a chunk's rows or for none.
    const blockings = blockingsIn(interventions, layer).filter(({ from }) => from <= group.chunk.start);
    return { positions: positionsOf(group), cache, blockings };
  });
  const touchesOutputs = (group: Group): boolean =>
    watchedFrom('z', group) < endOf(group.chunk) ||
    group.members.some(({ interventions }) => interventions.some((one) => one.site === 'z' && one.layer === layer));
  return network.attention.attend(queries, layer, sequences, !batch.some(touchesOutputs));
}

async function runLayer(
  network: Network,
  layer: number,
  whole: Batch,
  input: DeviceArray,
): Promise<[Batch, DeviceArray]> {
  const { memory, layers } = network;
  const { project, angles, finish } = layers[layer];
  const isLast = layer === layers.length - 1;
  let [batch, hidden] = isLast ? regroup(memory, whole, [input], narrowTo(ACTIVATION_SITES)) : [whole, input];
  let { queries, keys, values } = await project({
    hidden: input,
    queryInput: hidden,
    angles: angles(whole.map(positionsOf)),
  });
  storeRows(network, layer, whole, keys, values);

  [batch, hidden, queries] = regroup(memory, batch, [hidden, queries], splitAt(layer, ['q', 'scores']));
  intervene(network, 'q', layer, batch, queries);
  watch(network, 'q', layer, batch, queries);
  if (isLast) [batch, hidden, queries] = regroup(memory, batch, [hidden, queries], narrowTo(AFTER_QUERIES));
  if (batch.length === 0) return [batch, hidden];

  let z = await attend(network, layer, batch, queries);
  [batch, hidden, z] = regroup(memory, batch, [hidden, z], splitAt(layer, ['z']));
  intervene(network, 'z', layer, batch, z);
  watch(network, 'z', layer, batch, z);
  const isUnwanted = (site: FinishSite): boolean =>
    site !== 'resid' && batch.every((group) => watchedFrom(site, group) >= endOf(group.chunk));
  const finished = await finish({ hidden, z }, FINISH_SITES.filter(isUnwanted));
  for (const site of FINISH_SITES) watch(network, site, layer, batch, finished[site]);
  return [batch, finished.resid];
}

/**
 * Takes segments through every layer, filling their cache blocks, watched rows and outputs. A segment's ancestors
 * must have been computed, or be in the same list.
 */
export function forward(network: Network, segments: Segment[], afterLayer?: () => void): Promise<void> {
  return network.memory.work(async (recycle) => {
    let batch = batchOf(segments);
    let hidden = network.embed(batch.flatMap(({ chunk }) => chunk.tokens));
    for (const layer of network.layers.keys()) {
      [batch, hidden] = await runLayer(network, layer, batch, hidden);
      recycle(hidden);
      afterLayer?.();
    }
    const from = ({ chunk }: Group): number => chunk.needs.logitsFrom;
    keep(network, rowsKept(batch, hidden, from), (member, rows) => {
      member.output = rows;
    });
  });
}
