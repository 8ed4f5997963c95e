import {
  type Head,
  type Model,
  type ModelShape,
  mapOutcomes,
  type Outcome,
  type Request,
  type RunOptions,
  range,
} from '@locos/core';

/** The `means` that an outcome's request named, each as [layers, heads, headDim]. */
export async function readSpanMeans(
  { read }: Outcome,
  { site, spans }: Required<Request>['means'],
): Promise<Float32Array[]> {
  const readings = await read(spans.map((span) => ({ site, positions: range(...span), mean: true })));
  return readings.map(({ values }) => values);
}

/** For each prompt, the mean over its tokens of every head's vector at `site`: [layers, heads, headDim]. */
export function promptMeans(
  model: Model,
  site: 'q' | 'z',
  prompts: (readonly number[])[],
  options?: RunOptions,
): Promise<Float32Array[]> {
  const meansOf = ({ length }: readonly number[]): Required<Request>['means'] => ({ site, spans: [[0, length]] });
  return mapOutcomes(
    model,
    prompts.map((tokens) => ({ tokens, means: meansOf(tokens) })),
    async (outcome) => (await readSpanMeans(outcome, meansOf(prompts[outcome.index])))[0],
    options,
  );
}

/** Looks up each head's part of `means` [layers, heads, headDim]. */
export function meansByHead(means: Float32Array, { heads, headDim }: ModelShape): (head: Head) => Float32Array {
  return ({ layer, head }) => means.slice((layer * heads + head) * headDim, (layer * heads + head + 1) * headDim);
}
