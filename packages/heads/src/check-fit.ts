import { assertHeadsExist, type HeadGrid, largest, UserError } from '@locos/core';
import type { HeadFile } from './head-file';

/** A file that scores a whole grid of another size is another model's, even if all its heads exist in this one. */
export function assertSameGrid({ scores }: HeadFile, grid: HeadGrid, path: string): void {
  const layers = largest(scores.map(({ layer }) => layer)) + 1;
  const heads = largest(scores.map(({ head }) => head)) + 1;
  if (layers > 1 && scores.length === layers * heads && (layers !== grid.layers || heads !== grid.heads)) {
    throw new UserError(
      `${path} scores a model with ${layers} layers of ${heads} heads, and this one has ${grid.layers} of ${grid.heads}. ` +
        'Check --model, or run "locos detect" on this one.',
    );
  }
  assertHeadsExist(scores, grid, path);
}

/** By the weights where the file records them. Names are compared only where both are hub ids. */
export function assertSameModel({ meta }: HeadFile, model: { name: string; weights: string }, path: string): void {
  const hubId = (name: unknown): string | undefined =>
    /^([\w-][\w.-]*\/[\w.-]+)(@.*)?$/.exec(String(name))?.[1].toLowerCase();
  const [theirs, ours] = meta.weights ? [meta.weights, model.weights] : [hubId(meta.model), hubId(model.name)];
  if (!theirs || !ours || theirs === ours) return;
  throw new UserError(
    `${path} was made with other weights (${meta.model}) than those of ${model.name}. Check --model, or add ` +
      '--foreign-heads to ablate them all the same.',
  );
}
