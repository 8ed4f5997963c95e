import { type Head, type Model, type ModelShape, mapOutcomes, type RunOptions, range } from '@locos/core';

/** For each prompt, the mean over its tokens of every head's vector at `site`: [layers, heads, headDim]. */
export function promptMeans(
  model: Model,
  site: 'q' | 'z',
  prompts: (readonly number[])[],
  options?: RunOptions,
): Promise<Float32Array[]> {
  return mapOutcomes(
    model,
    prompts.map((tokens) => ({ tokens, watch: { sites: [site], from: 0, onlyMeans: true } })),
    async ({ index, read }) =>
      (await read([{ site, positions: range(0, prompts[index].length), mean: true }]))[0].values,
    options,
  );
}

/** Looks up each head's part of `means` [layers, heads, headDim]. */
export function meansByHead(means: Float32Array, { heads, headDim }: ModelShape): (head: Head) => Float32Array {
  return ({ layer, head }) => means.slice((layer * heads + head) * headDim, (layer * heads + head + 1) * headDim);
}
