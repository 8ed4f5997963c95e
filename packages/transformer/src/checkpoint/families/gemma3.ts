import type { Family } from './family';

export const gemma3: Family = {
  type: 'gemma3_text',
  multimodalType: 'gemma3',
  norms: {
    beforeAttention: 'input_layernorm',
    beforeMlp: 'pre_feedforward_layernorm',
    afterAttention: 'post_attention_layernorm',
    afterMlp: 'post_feedforward_layernorm',
  },
  queryKeyNorm: 'head',
  gainOffset: 1,
  scalesEmbedding: true,
  sliding: 6,
  ropePerLayerType: true,
  defaults: {
    vocab_size: 262208,
    hidden_size: 2304,
    intermediate_size: 9216,
    num_hidden_layers: 26,
    num_attention_heads: 8,
    num_key_value_heads: 4,
    head_dim: 256,
    hidden_activation: 'gelu_pytorch_tanh',
    max_position_embeddings: 131072,
    query_pre_attn_scalar: 256,
    rope_theta: 1_000_000,
    rope_local_base_freq: 10_000,
    tie_word_embeddings: true,
  },
};
