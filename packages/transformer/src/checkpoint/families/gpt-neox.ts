import { z } from '@locos/core';
import type { Family } from './family';
import { llama } from './llama';

export const gptNeox: Family = {
  type: 'gpt_neox',
  norms: llama.norms,
  biased: true,
  defaults: { max_position_embeddings: 2048, hidden_act: 'gelu', rms_norm_eps: 1e-5, partial_rotary_factor: 0.25 },
  aliases: { rms_norm_eps: 'layer_norm_eps', rope_theta: 'rotary_emb_base', partial_rotary_factor: 'rotary_pct' },
  accepts: ['partial_rotary_factor'],
  differences(read) {
    const { use_parallel_residual } = read({ use_parallel_residual: z.boolean().default(true) });
    return { layerNorm: true, ungated: true, parallel: use_parallel_residual || undefined };
  },
  layout(table, { heads, headDim }) {
    table.drop(/\.attention\.(masked_)?bias$/);
    // Each head's query, key and value lie together.
    table.split(
      /attention\.query_key_value/,
      { 'self_attn.q_proj': headDim, 'self_attn.k_proj': headDim, 'self_attn.v_proj': headDim },
      heads,
    );
    table.rename(/attention\.dense/, 'self_attn.o_proj');
    table.rename(/dense_h_to_4h/, 'up_proj');
    table.rename(/dense_4h_to_h/, 'down_proj');
    table.rename(/^final_layer_norm/, 'norm');
    table.rename(/^embed_in/, 'embed_tokens');
    table.rename(/^embed_out/, 'lm_head');
  },
};
