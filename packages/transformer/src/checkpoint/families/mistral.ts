import type { Family } from './family';
import { llama } from './llama';

export const mistral: Family = {
  type: 'mistral',
  norms: llama.norms,
  sliding: 'every-layer',
  defaults: { max_position_embeddings: 131072, num_key_value_heads: 8 },
};
