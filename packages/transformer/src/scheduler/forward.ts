import { ACTIVATION_SITES, type ActivationSite, groupBy, type Intervention } from '@locos/core';
import type { DeviceArray, StridedCopy } from '../backend/contract';
import { type FinishSite, type Network, prepareQueries } from '../network/network';
import { type Batch, batchOf, type Group, positionsOf, regroup, rowsFrom, unpack } from './batch';
import { blockingsIn, replacementsOf, signatureOf } from './interventions';
import { endOf, nameOf, rowsAt, type Segment } from './segment';

/** Every row has its keys and values computed, whatever is watched. */
const FROM_QUERIES = ACTIVATION_SITES.filter((site) => site !== 'k' && site !== 'v');
const AFTER_QUERIES = FROM_QUERIES.filter((site) => site !== 'q');
const FINISH_SITES = AFTER_QUERIES.filter((site): site is FinishSite => site !== 'z');

function watchedFrom(site: ActivationSite, { chunk: { needs } }: Group): number {
  return needs.sites.has(site) ? needs.watchFrom : Infinity;
}

const keepFrom = (group: Group, wanted: number): Group[] =>
  wanted < endOf(group.chunk) ? [{ ...group, from: Math.max(group.from, wanted) }] : [];

/** The first row that has logits, or is watched at `sites`. */
function readFrom(sites: readonly ActivationSite[], group: Group): number {
  return Math.min(group.chunk.needs.logitsFrom, ...sites.map((site) => watchedFrom(site, group)));
}

function summedFrom(sites: readonly ActivationSite[], { chunk: { needs } }: Group): number {
  return Math.min(...needs.sums.flatMap(({ site, span: [start] }) => (sites.includes(site) ? start : [])));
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

/** Applies a site's interventions in place. Each sequence's first goes in one copy, then each one's second, and so on. */
function intervene(network: Network, site: 'q' | 'z', layer: number, batch: Batch, packed: DeviceArray): void {
  const turns: StridedCopy[][] = [];
  unpack(batch, packed).forEach((rows, index) => {
    const { members, from } = batch[index];
    replacementsOf(network, members[0].interventions, site, layer, rows, from).forEach((copies, turn) => {
      turns[turn] ??= [];
      turns[turn].push(...copies);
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
  give: (member: Segment, rows: DeviceArray, index: number) => void,
): void {
  if (parts.length === 0) return;
  const kept = pool.add(memory.keep(parts.map(([, rows]) => rows)));
  parts.forEach(([{ members }], index) => {
    for (const member of members) give(member, kept[index], index);
  });
}

/** Keeps something of a site's rows in a layer. */
type Keeper = (network: Network, site: ActivationSite, layer: number, batch: Batch, packed: DeviceArray) => void;

const keepRows: Keeper = (network, site, layer, batch, packed) => {
  const parts = rowsKept(batch, packed, (group) => watchedFrom(site, group));
  keep(network, parts, ({ watched }, rows) => {
    watched[site] ??= [];
    watched[site][layer] = rows;
  });
};

const keepSums: Keeper = (network, site, layer, batch, packed) => {
  const names: string[] = [];
  const parts = rowsKept(batch, packed, (group) => summedFrom([site], group)).flatMap(([group, rows]) => {
    const { chunk } = group;
    const width = rows.length / (endOf(chunk) - summedFrom([site], group));
    return chunk.needs.sums
      .filter((sum) => sum.site === site)
      .map((sum): [Group, DeviceArray] => {
        const [start, end] = sum.span;
        names.push(nameOf(sum));
        return [group, network.memory.sumRows([rowsAt(chunk, rows, start, width, end - start)], width)];
      });
  });
  keep(network, parts, (member, row, index) => {
    member.summed ??= {};
    member.summed[names[index]] ??= [];
    member.summed[names[index]][layer] = row;
  });
};

const watch: Keeper = (...where) => {
  keepRows(...where);
  keepSums(...where);
};

async function attend(network: Network, layer: number, batch: Batch, projected: DeviceArray): Promise<DeviceArray> {
  const queries = await prepareQueries(network.layers[layer], projected, batch.map(positionsOf), true);
  const sequences = batch.map((group) => {
    const [{ cache, interventions }] = group.members;
    // Chunks are cut where an intervention begins, so it holds for all of a chunk's rows or for none.
    const blockings = blockingsIn(interventions, layer).filter(({ from }) => from <= group.chunk.start);
    return { positions: positionsOf(group), cache, blockings };
  });
  const touchesOutputs = (group: Group): boolean =>
    Math.min(watchedFrom('z', group), summedFrom(['z'], group)) < endOf(group.chunk) ||
    group.members.some(({ interventions }) => interventions.some((one) => one.site === 'z' && one.layer === layer));
  return network.attention.attend(queries, layer, sequences, !batch.some(touchesOutputs));
}

/** Takes a batch, with its residual stream and its queries, through attention and the rest of a layer. */
async function finishLayer(
  network: Network,
  layer: number,
  [whole, input, queries]: [Batch, ...DeviceArray[]],
  keeper: Keeper,
): Promise<[Batch, DeviceArray]> {
  if (whole.length === 0) return [whole, input];
  const attended = await attend(network, layer, whole, queries);
  const [batch, hidden, z] = regroup(network.memory, whole, [input, attended], splitAt(layer, ['z']));
  intervene(network, 'z', layer, batch, z);
  keeper(network, 'z', layer, batch, z);
  const isUnwanted = (site: FinishSite): boolean =>
    site !== 'resid' &&
    batch.every((group) => Math.min(watchedFrom(site, group), summedFrom([site], group)) >= endOf(group.chunk));
  const finished = await network.layers[layer].finish({ hidden, z }, FINISH_SITES.filter(isUnwanted));
  for (const site of FINISH_SITES) keeper(network, site, layer, batch, finished[site]);
  return [batch, finished.resid];
}

async function runLayer(
  network: Network,
  layer: number,
  whole: Batch,
  input: DeviceArray,
): Promise<[Batch, DeviceArray]> {
  const { memory, layers } = network;
  const { project, angles } = layers[layer];
  const isLast = layer === layers.length - 1;
  // The last layer computes only the rows that something keeps.
  const kept = (group: Group): Group[] =>
    keepFrom(group, Math.min(readFrom(FROM_QUERIES, group), summedFrom(FROM_QUERIES, group)));
  let [batch, hidden] = isLast ? regroup(memory, whole, [input], kept) : [whole, input];
  let { queries, keys, values } = await project({
    hidden: input,
    queryInput: hidden,
    angles: angles(whole.map(positionsOf)),
  });
  storeRows(network, layer, whole, keys, values);
  watch(network, 'k', layer, whole, keys);
  watch(network, 'v', layer, whole, values);

  [batch, hidden, queries] = regroup(memory, batch, [hidden, queries], splitAt(layer, ['q', 'scores']));
  intervene(network, 'q', layer, batch, queries);
  watch(network, 'q', layer, batch, queries);
  if (!isLast) return finishLayer(network, layer, [batch, hidden, queries], watch);

  // A row's attention can depend in its last bits on the rows beside it, so those that are only summed go apart.
  const narrowed = (from: typeof readFrom): [Batch, ...DeviceArray[]] =>
    regroup(memory, batch, [hidden, queries], (group) => keepFrom(group, from(AFTER_QUERIES, group)));
  if (batch.some((group) => summedFrom(AFTER_QUERIES, group) < Infinity))
    await finishLayer(network, layer, narrowed(summedFrom), keepSums);
  return finishLayer(network, layer, narrowed(readFrom), keepRows);
}

/**
 * Takes segments through every layer, filling their cache blocks, watched rows and outputs. A segment's ancestors
 * must have been computed, or be in the same list.
 */
export function forward(network: Network, segments: Segment[], afterLayer?: () => void): Promise<void> {
  return network.memory.work(async (recycle) => {
    let batch = batchOf(segments);
    let hidden = await network.embed(
      batch.flatMap(({ chunk }) => chunk.tokens),
      batch.map(positionsOf),
    );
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
