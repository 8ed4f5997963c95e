/** How a family differs from Llama. The defaults are transformers' own for fields that `config.json` leaves out. */
export interface Family {
  /** Which tensors hold the norms that come before and after attention and the MLP. */
  norms: { beforeAttention?: string; afterAttention?: string; beforeMlp?: string; afterMlp?: string };
  /** What the norms of queries and keys span. */
  queryKeyNorm?: 'head' | 'projection';
  /** Stored gains are this much less than the real ones. */
  gainOffset?: number;
  scalesEmbedding?: boolean;
  /** Biases of q, k and v that no setting turns off. */
  alwaysBiased?: boolean;
  /** Which layers slide when `layer_types` is absent. A number: all but every nth. */
  sliding?: 'every-layer' | 'from-max-window-layers' | number;
  /** Sliding layers have a RoPE of their own, without the scaling. */
  ropePerLayerType?: boolean;
  defaults: Record<string, unknown>;
}

const AFTER = { afterAttention: 'post_attention_layernorm', afterMlp: 'post_feedforward_layernorm' };

const llama: Family = {
  norms: { beforeAttention: 'input_layernorm', beforeMlp: 'post_attention_layernorm' },
  defaults: { max_position_embeddings: 2048 },
};

const qwen = {
  norms: llama.norms,
  sliding: 'from-max-window-layers',
  defaults: { max_position_embeddings: 32768, num_key_value_heads: 32, max_window_layers: 28 },
} as const;

const olmo2: Family = {
  norms: AFTER,
  queryKeyNorm: 'projection',
  defaults: { max_position_embeddings: 2048, rms_norm_eps: 1e-5 },
};

/** By `model_type`. */
export const FAMILIES = new Map<string, Family>(
  Object.entries<Family>({
    llama,
    mistral: {
      norms: llama.norms,
      sliding: 'every-layer',
      defaults: { max_position_embeddings: 131072, num_key_value_heads: 8 },
    },
    qwen2: { ...qwen, alwaysBiased: true },
    qwen3: { ...qwen, queryKeyNorm: 'head', defaults: { ...qwen.defaults, head_dim: 128 } },
    olmo2,
    olmo3: { ...olmo2, sliding: 4, ropePerLayerType: true, defaults: { ...olmo2.defaults, rope_theta: 500_000 } },
    gemma3_text: {
      norms: { beforeAttention: 'input_layernorm', beforeMlp: 'pre_feedforward_layernorm', ...AFTER },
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
    },
  }),
);
