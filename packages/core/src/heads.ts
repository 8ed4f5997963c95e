import { UserError } from './support/errors';
import { shuffled } from './support/hash';

/** Zero-based, and counted in query heads. */
export interface Head {
  layer: number;
  head: number;
}

export interface HeadGrid {
  layers: number;
  heads: number;
}

/** One number for each head, layer by layer. */
export type HeadMatrix = Float32Array;

export function formatHead({ layer, head }: Head): string {
  return `${layer}-${head}`;
}

export function parseHead(text: string): Head {
  const match = /^(\d+)-(\d+)$/.exec(text.trim());
  if (!match) throw new UserError(`"${text}" is not a head. Write LAYER-HEAD, counting from zero, as in 12-3.`);
  return { layer: Number(match[1]), head: Number(match[2]) };
}

/** Every head, in the order of a `HeadMatrix`. */
export function allHeads({ layers, heads }: HeadGrid): Head[] {
  return Array.from({ length: layers * heads }, (_, index) => ({
    layer: Math.floor(index / heads),
    head: index % heads,
  }));
}

export function mapHeads(grid: HeadGrid, score: (head: Head) => number): HeadMatrix {
  const { layers, heads } = grid;
  const matrix = new Float32Array(layers * heads);
  for (let layer = 0; layer < layers; layer++)
    for (let head = 0; head < heads; head++) matrix[layer * heads + head] = score({ layer, head });
  return matrix;
}

export function assertHeadsExist(heads: readonly Head[], grid: HeadGrid, source: string): void {
  const missing = heads.find(({ layer, head }) => layer >= grid.layers || head >= grid.heads);
  if (!missing) return;
  throw new UserError(
    `${source} names head ${formatHead(missing)}, but the model has ${grid.layers} layers of ${grid.heads} heads. ` +
      `Use heads from 0-0 to ${grid.layers - 1}-${grid.heads - 1}.`,
  );
}

export function inLayerOrder<T extends Head>(heads: readonly T[]): T[] {
  return heads.toSorted((a, b) => a.layer - b.layer || a.head - b.head);
}

/** Best first. Ties go in a fixed pseudo-random order: in file order, a sparse score would be padded with layer 0. */
export function rankHeads<T extends Head & { score: number }>(scores: readonly T[]): T[] {
  return shuffled(inLayerOrder(scores), 'ties').sort((a, b) => b.score - a.score);
}
