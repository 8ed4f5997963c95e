import type { Family } from './family';
import { llama } from './llama';

export const phi3: Family = {
  type: 'phi3',
  norms: llama.norms,
  sliding: 'every-layer',
  defaults: {
    max_position_embeddings: 4096,
    original_max_position_embeddings: 4096,
    rms_norm_eps: 1e-5,
    sliding_window: null,
  },
  // Its configs name code of their own, which transformers' serves for.
  accepts: ['auto_map', 'partial_rotary_factor', 'longrope'],
  layout(table, { heads, kvHeads, headDim, intermediate }) {
    table.split(/qkv_proj/, { q_proj: heads * headDim, k_proj: kvHeads * headDim, v_proj: kvHeads * headDim });
    table.split(/gate_up_proj/, { gate_proj: intermediate, up_proj: intermediate });
  },
};
