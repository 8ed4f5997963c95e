import type { Backend } from '@locos/transformer';
import { type Model, mapOutcomes, range } from 'locos';
import { timed } from '../measure';
import type { Qwen3Sizes } from '../random-checkpoint';

const PROMPTS = 24;

/** Operations a second over unrelated prompts, counting only the products and attention that are really done. */
export async function prefillRate(model: Model, sizes: Qwen3Sizes, length: number): Promise<number> {
  const { layers, heads, kvHeads, headDim, hidden, vocabulary } = model.shape;
  const requests = range(0, PROMPTS).map(() => ({
    tokens: range(0, length).map(() => Math.floor(Math.random() * vocabulary)),
    continuation: { kind: 'forced', tokens: [1] } as const,
  }));
  const seconds = await timed(() => mapOutcomes(model, requests, () => {}));
  const caching = 2 * hidden * kvHeads * headDim;
  const rest = hidden * (2 * heads * headDim + 3 * sizes.intermediate_size) + heads * headDim * length;
  // The last layer only fills its cache.
  return (2 * PROMPTS * length * (layers * caching + (layers - 1) * rest)) / seconds;
}

/** The best of some short trials of a large bare product. */
export async function cublasRate(backend: Backend): Promise<number> {
  let best = 0;
  for (const _ of range(0, 5)) best = Math.max(best, await backend.measureSpeed());
  return best;
}
