import type { Family } from './family';
import { llama } from './llama';

export const qwen2: Family = {
  type: 'qwen2',
  norms: llama.norms,
  alwaysBiased: true,
  sliding: 'from-max-window-layers',
  defaults: { max_position_embeddings: 32768, num_key_value_heads: 32, max_window_layers: 28 },
};
