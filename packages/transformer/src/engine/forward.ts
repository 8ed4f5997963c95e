import {
  ACTIVATION_SITES,
  type ActivationSite,
  concatRows,
  getOrCreate,
  groupBy,
  type Intervention,
  range,
} from '@locos/core';
import type { Network } from '../network/network';
import { allocateBlock, visibleBlocks, writeRows } from './cache-blocks';
import { intervene, signatureOf } from './interventions';
import { endOf, type Segment, type TokenRun } from './segment';

/** Segments that have computed the same thing so far, and the position from which their rows are still wanted. */
interface Group {
  run: TokenRun;
  members: Segment[];
  from: number;
}

/** The rows of many groups, packed so that the dense parts run as one product. */
interface Batch {
  groups: Group[];
  positions: number[];
}

const AFTER_QUERIES = ACTIVATION_SITES.filter((site) => site !== 'q');

const rowCount = ({ run, from }: Group): number => endOf(run) - from;

function batchOf(groups: Group[]): Batch {
  return { groups, positions: groups.flatMap(({ run, from }) => range(from, endOf(run))) };
}

/** Each group's part of a packed array, without a copy. */
function unpack({ groups, positions }: Batch, packed: Float32Array): Float32Array[] {
  const width = packed.length / positions.length;
  let offset = 0;
  return groups.map((group) => {
    offset += rowCount(group) * width;
    return packed.subarray(offset - rowCount(group) * width, offset);
  });
}

function rowsFrom(group: Group, rows: Float32Array, position: number): Float32Array {
  return rows.subarray((Math.max(0, position - group.from) * rows.length) / rowCount(group));
}

/** Replaces each group by narrower or smaller ones, or by none, and repacks the arrays to match. */
function regroup(batch: Batch, arrays: Float32Array[], replace: (group: Group) => Group[]): [Batch, ...Float32Array[]] {
  const parts = batch.groups.flatMap((old, index) => replace(old).map((group) => ({ group, old, index })));
  const unchanged = ({ group, old, index }: (typeof parts)[number], place: number): boolean =>
    index === place && group.from === old.from;
  if (parts.length === batch.groups.length && parts.every(unchanged)) return [batch, ...arrays];
  const repacked = arrays.map((packed) => {
    const rows = unpack(batch, packed);
    return concatRows(parts.map(({ group, old, index }) => rowsFrom(old, rows[index], group.from)));
  });
  return [batchOf(parts.map(({ group }) => group)), ...repacked];
}

/** In the last layer, a row goes only as far as something reads it. */
function narrowTo(sites: readonly ActivationSite[]): (group: Group) => Group[] {
  return (group) => {
    const { logitsFrom, watchFrom, sites: watched } = group.run.needs;
    const wanted = Math.min(logitsFrom, sites.some((site) => watched.has(site)) ? watchFrom : Infinity);
    return wanted < endOf(group.run) ? [{ ...group, from: Math.max(group.from, wanted) }] : [];
  };
}

function splitAt(layer: number, sites: Intervention['site'][]): (group: Group) => Group[] {
  const changesHere = ({ interventions }: Segment): string =>
    signatureOf(interventions.filter((change) => change.layer === layer && sites.includes(change.site)));
  return (group) => groupBy(group.members, changesHere).map((members) => ({ ...group, members }));
}

function storeRows(
  { architecture }: Network,
  layer: number,
  batch: Batch,
  keys: Float32Array,
  values: Float32Array,
): void {
  const [keyRows, valueRows] = [unpack(batch, keys), unpack(batch, values)];
  batch.groups.forEach(({ run, members }, index) => {
    const stretches = members.map(({ cache }) => cache[cache.length - 1]);
    const block = stretches[0].blocks[layer] ?? allocateBlock(architecture, members[0].capacity);
    writeRows(architecture, block.keys, run.start - stretches[0].start, keyRows[index]);
    writeRows(architecture, block.values, run.start - stretches[0].start, valueRows[index]);
    for (const { blocks } of stretches) blocks[layer] = block;
  });
}

/** Applies a site's interventions in place, and keeps the rows that are watched. */
function visit(
  { architecture }: Network,
  site: ActivationSite,
  layer: number,
  batch: Batch,
  packed: Float32Array,
): void {
  unpack(batch, packed).forEach((rows, index) => {
    const group = batch.groups[index];
    for (const change of group.members[0].interventions) {
      if (change.site !== 'scores' && change.site === site && change.layer === layer)
        intervene(change, rows, group.from, architecture);
    }
    const { sites, watchFrom } = group.run.needs;
    if (!sites.has(site)) return;
    const kept = rowsFrom(group, rows, watchFrom).slice();
    for (const member of group.members) member.watched[site][layer] = kept;
  });
}

async function attend(network: Network, layer: number, batch: Batch, projected: Float32Array): Promise<Float32Array> {
  const queries = unpack(batch, await network.layers[layer].prepareQueries(projected, batch.positions));
  const outputs: Float32Array[] = [];
  for (const [index, { run, members, from }] of batch.groups.entries()) {
    // Runs are cut where an intervention begins, so it holds for all of a run's rows or for none.
    const blockings = members[0].interventions.flatMap((change) =>
      change.site === 'scores' && change.layer === layer && change.from <= run.start ? [change] : [],
    );
    const blocks = visibleBlocks(network.architecture, layer, members[0].cache, [from, endOf(run)], blockings);
    outputs.push(await network.attention.attend(queries[index], blocks, network.architecture.windows[layer]));
  }
  return concatRows(outputs);
}

/**
 * Takes segments through every layer, filling their cache blocks, watched rows and outputs. A segment's ancestors
 * must have been computed, or be in the same list.
 */
export async function forward(network: Network, segments: Segment[], afterLayer: () => void): Promise<void> {
  let batch = batchOf(
    groupBy(segments, ({ run }) => run).map((members) => ({
      run: members[0].run,
      members,
      from: members[0].run.start,
    })),
  );
  const embeddings = new Map<number, Float32Array>();
  const embed = (token: number): Float32Array => getOrCreate(embeddings, token, () => network.embed(token));
  let hidden = concatRows(batch.groups.flatMap(({ run }) => run.tokens.map(embed)));

  for (const [layer, { project, rotation, finish, normScales }] of network.layers.entries()) {
    const isLast = layer === network.layers.length - 1;
    const [whole, wholeHidden] = [batch, hidden];
    if (isLast) [batch, hidden] = regroup(batch, [hidden], narrowTo(ACTIVATION_SITES));
    let { queries, keys, values } = await project({
      hidden: wholeHidden,
      asking: hidden,
      ...rotation(whole.positions),
    });
    storeRows(network, layer, whole, keys, values);

    [batch, hidden, queries] = regroup(batch, [hidden, queries], splitAt(layer, ['q', 'scores']));
    visit(network, 'q', layer, batch, queries);
    if (isLast) [batch, hidden, queries] = regroup(batch, [hidden, queries], narrowTo(AFTER_QUERIES));

    if (batch.groups.length > 0) {
      let z = await attend(network, layer, batch, queries);
      [batch, hidden, z] = regroup(batch, [hidden, z], splitAt(layer, ['z']));
      visit(network, 'z', layer, batch, z);
      const finished = await finish({ hidden, z });
      ({ hidden } = finished);
      visit(network, 'resid', layer, batch, hidden);
      visit(network, 'mlpOut', layer, batch, finished.mlpOut);
      visit(network, 'normScale', layer, batch, normScales(finished));
    }
    afterLayer();
  }

  unpack(batch, hidden).forEach((rows, index) => {
    const group = batch.groups[index];
    const output = rowsFrom(group, rows, group.run.needs.logitsFrom).slice();
    for (const member of group.members) member.output = output;
  });
}
