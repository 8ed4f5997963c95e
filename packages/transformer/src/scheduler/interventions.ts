import { createCipheriv } from 'node:crypto';
import { type Blocking, hashOf, type Intervention, type Replacement, sum } from '@locos/core';
import { bytesOf } from '@locos/core/internal';
import type { DeviceArray, StridedCopy } from '../backend/contract';
import type { Network } from '../network/network';

/** A number added to the layers in a signature, so that they sort as text. */
const LAYER_BASE = 1e4;

const names = new WeakMap<Intervention, string>();

/** A checksum of 128 bits (GMAC), which is several times as fast as SHA-256. It is never stored, and has no adversary. */
function checksumOf(bytes: Uint8Array): string {
  const cipher = createCipheriv('aes-128-gcm', new Uint8Array(16), new Uint8Array(12)).setAAD(bytes);
  cipher.final();
  return cipher.getAuthTag().toString('hex');
}

/** A hash of an intervention. Its values are taken as bytes, since a recording is megabytes. */
function digestOf(change: Intervention): string {
  if (change.site === 'scores') return hashOf(change);
  const { put, ...where } = change;
  const bytes = bytesOf('vector' in put ? put.vector : put.recording);
  return hashOf(where, 'vector' in put, checksumOf(bytes));
}

/** A condition's name: equal for lists that do the same, and sorting next to those that agree on the lower layers. */
export function signatureOf(interventions: readonly Intervention[]): string {
  return interventions
    .toSorted((a, b) => a.layer - b.layer)
    .map((change) => names.getOrInsertComputed(change, () => `${change.layer + LAYER_BASE}:${digestOf(change)}`))
    .join();
}

/** About what a row costs under a condition, which shares the layers below its first intervention with others. */
export function costOf(signature: string, layers: number): number {
  return signature ? 1 - (Number.parseInt(signature, 10) - LAYER_BASE) / layers : 1;
}

/** For each distinct condition but one, the layer in which it parts from the others. */
export function forksOf(signatures: Iterable<string>): number[] {
  // The mark sorts after every digit, so a list comes after those that go on from it.
  const sorted = Array.from(signatures, (signature) => (signature ? `${signature},~` : '~'))
    .sort()
    .map((signature) => signature.split(','));
  return sorted.slice(1).map((changes, index) => {
    // The list before it has the lower layer where they part.
    const parting = sorted[index].find((change, place) => change !== changes[place]) as string;
    return Number.parseInt(parting, 10) - LAYER_BASE;
  });
}

/** How many whole caches some conditions fill: one, and the layers above each of their `forks`. */
export function cachesFor(forks: readonly number[], layers: number): number {
  return (layers + sum(forks.map((fork) => Math.max(0, layers - 1 - fork)))) / layers;
}

export function blockingsIn(interventions: readonly Intervention[], layer: number): Blocking[] {
  return interventions.filter((change): change is Blocking => change.site === 'scores' && change.layer === layer);
}

/** The copies that apply an intervention to `rows` [positions, heads, headDim], whose first row is at position `start`. */
function copiesOf(network: Network, change: Replacement, rows: DeviceArray, start: number): StridedCopy[] {
  const { heads, from, put } = change;
  const { headDim } = network.architecture;
  const toStride = network.architecture.heads * headDim;
  const [values, fromStride] = 'vector' in put ? [put.vector, 0] : [put.recording, heads.length * headDim];
  const first = Math.max(start, from);
  const end = Math.min(start + rows.length / toStride, from + values.length / fromStride);
  if (!(first < end)) return [];
  const source = network.pool.uploaded(change, values);
  // A head that is listed twice takes its last vector.
  return [...new Map(heads.map((head, index) => [head, index]))].map(([head, index]) => ({
    from: source.subarray((first - from) * fromStride + index * headDim),
    fromStride,
    to: rows.subarray((first - start) * toStride + head * headDim),
    toStride,
    rows: end - first,
    width: headDim,
  }));
}

/** The copies of each replacement at a site of a layer. Of two that touch one head the later wins, so they must go in turns. */
export function replacementsOf(
  network: Network,
  interventions: readonly Intervention[],
  site: Replacement['site'],
  layer: number,
  rows: DeviceArray,
  start: number,
): StridedCopy[][] {
  return interventions
    .filter((change): change is Replacement => change.site === site && change.layer === layer)
    .map((change) => copiesOf(network, change, rows, start));
}
