import { type Model, type RunOptions, range } from '@locos/core';

/** For each prompt, the mean over its tokens of every head's vector at `site`: [layers, heads, headDim]. */
export async function promptMeans(
  model: Model,
  site: 'q' | 'z',
  prompts: (readonly number[])[],
  options?: RunOptions,
): Promise<Float32Array[]> {
  const means: Float32Array[] = [];
  const requests = prompts.map((tokens) => ({ tokens, watch: { sites: [site], from: 0 } }));
  for await (const { index, read } of model.run(requests, options)) {
    const [reading] = await read([{ site, positions: range(0, prompts[index].length), mean: true }]);
    means[index] = reading.values;
  }
  return means;
}
