import type { Family } from './family';

export const llama: Family = {
  type: 'llama',
  norms: { beforeAttention: 'input_layernorm', beforeMlp: 'post_attention_layernorm' },
  defaults: { max_position_embeddings: 2048 },
};
