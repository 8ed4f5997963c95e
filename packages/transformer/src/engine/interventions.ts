import { createHash } from 'node:crypto';
import { type Blocking, bytesOf, getOrCreate, hashOf, type Intervention, type Replacement, sum } from '@locos/core';
import type { DeviceArray, Patch } from '../backend';
import type { Network } from '../network/network';

/** Added to the layers in a signature, so that they sort as text. */
const LAYER_BASE = 1e4;

const names = new WeakMap<Intervention, string>();

/** A recording is megabytes, which `hashOf` would first spell out as text. */
function digestOf(change: Intervention): string {
  if (change.site === 'scores') return hashOf(change);
  const { put, ...where } = change;
  const bytes = bytesOf('vector' in put ? put.vector : put.recording);
  return hashOf(where, 'vector' in put, createHash('sha256').update(bytes).digest('hex'));
}

/** Equal for lists that do the same thing. Lists that agree on their lower layers sort next to each other. */
export function signatureOf(interventions: readonly Intervention[]): string {
  return interventions
    .toSorted((a, b) => a.layer - b.layer)
    .map((change) => getOrCreate(names, change, () => `${change.layer + LAYER_BASE}:${digestOf(change)}`))
    .join();
}

/** How many whole caches some distinct conditions fill. Two share each layer's, up to the first that changes them apart. */
export function cachesFor(signatures: Iterable<string>, layers: number): number {
  const end = String(layers + LAYER_BASE);
  const sorted = Array.from(signatures, (signature) => (signature ? `${signature},${end}` : end))
    .sort()
    .map((signature) => signature.split(','));
  const ownLayers = sorted.map((changes, index) => {
    if (index === 0) return layers;
    // The list before it has the lower layer where they part.
    const parting = sorted[index - 1].find((change, place) => change !== changes[place]) as string;
    return layers - 1 - (Number.parseInt(parting, 10) - LAYER_BASE);
  });
  return sum(ownLayers) / layers;
}

export function blockingsIn(interventions: readonly Intervention[], layer: number): Blocking[] {
  return interventions.filter((change): change is Blocking => change.site === 'scores' && change.layer === layer);
}

/** What applies an intervention to `rows` [positions, heads, headDim], whose first row is at position `start`. */
export function patchesOf(network: Network, change: Replacement, rows: DeviceArray, start: number): Patch[] {
  const { heads, from, put } = change;
  const { headDim } = network.architecture;
  const toStride = network.architecture.heads * headDim;
  const [values, fromStride] = 'vector' in put ? [put.vector, 0] : [put.recording, heads.length * headDim];
  const first = Math.max(start, from);
  const end = Math.min(start + rows.length / toStride, from + values.length / fromStride);
  if (!(first < end)) return [];
  const source = network.uploaded(change, values);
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
