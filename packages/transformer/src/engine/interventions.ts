import { getOrCreate, hashOf, type Intervention, type Replacement } from '@locos/core';

const names = new WeakMap<Intervention, string>();

/** Equal for lists that do the same thing. Lists that agree on their lower layers sort next to each other. */
export function signatureOf(interventions: readonly Intervention[]): string {
  return interventions
    .toSorted((a, b) => a.layer - b.layer)
    .map((change) => getOrCreate(names, change, () => `${change.layer + 1e4}:${hashOf(change)}`))
    .join();
}

/** Applies an intervention to `rows` [positions, heads, headDim], whose first row is at position `start`. */
export function intervene(
  { heads, from, put }: Replacement,
  rows: Float32Array,
  start: number,
  { heads: allHeads, headDim }: { heads: number; headDim: number },
): void {
  const [source, stride] = 'vector' in put ? [put.vector, 0] : [put.recording, heads.length * headDim];
  const end = Math.min(start + rows.length / (allHeads * headDim), from + source.length / stride);
  for (let position = Math.max(start, from); position < end; position++) {
    heads.forEach((head, index) => {
      const at = (position - from) * stride + index * headDim;
      rows.set(source.subarray(at, at + headDim), ((position - start) * allHeads + head) * headDim);
    });
  }
}
