import { z } from '@locos/core';
import type { Family } from './family';
import { llama } from './llama';

export const gpt2: Family = {
  type: 'gpt2',
  norms: llama.norms,
  biased: true,
  defaults: {
    vocab_size: 50257,
    max_position_embeddings: 1024,
    hidden_size: 768,
    num_hidden_layers: 12,
    num_attention_heads: 12,
    hidden_act: 'gelu_new',
    rms_norm_eps: 1e-5,
    tie_word_embeddings: true,
  },
  aliases: {
    max_position_embeddings: 'n_positions',
    hidden_size: 'n_embd',
    intermediate_size: 'n_inner',
    num_hidden_layers: 'n_layer',
    num_attention_heads: 'n_head',
    hidden_act: 'activation_function',
    rms_norm_eps: 'layer_norm_epsilon',
  },
  differences(read, layers) {
    const never = z.literal(false).optional();
    const given = read({
      scale_attn_weights: z.boolean().default(true),
      scale_attn_by_inverse_layer_idx: never,
      add_cross_attention: never,
    });
    return {
      layerNorm: true,
      ungated: true,
      learnedPositions: true,
      unrotated: layers,
      ...(!given.scale_attn_weights && { attentionScale: 1 }),
    };
  },
  layout(table, { hidden }) {
    table.drop(/\.attn\.(masked_)?bias$/);
    table.transpose(/\.c_(attn|proj|fc)\.weight$/);
    table.split(/attn\.c_attn/, { 'self_attn.q_proj': hidden, 'self_attn.k_proj': hidden, 'self_attn.v_proj': hidden });
    table.rename(/attn\.c_proj/, 'self_attn.o_proj');
    table.rename(/mlp\.c_fc/, 'mlp.up_proj');
    table.rename(/mlp\.c_proj/, 'mlp.down_proj');
    table.rename(/ln_1/, 'input_layernorm');
    table.rename(/ln_2/, 'post_attention_layernorm');
    table.rename(/^ln_f/, 'norm');
    table.rename(/^wte/, 'embed_tokens');
    table.rename(/^wpe/, 'embed_positions');
    table.rename(/^h\./, 'layers.');
  },
};
