import type { Family } from './family';

export const olmo2: Family = {
  type: 'olmo2',
  norms: { afterAttention: 'post_attention_layernorm', afterMlp: 'post_feedforward_layernorm' },
  queryKeyNorm: 'projection',
  defaults: { max_position_embeddings: 2048, rms_norm_eps: 1e-5 },
};
