import { range, z } from '@locos/core';
import type { Family } from './family';
import { qwen3 } from './qwen3';

const size = z.int().positive();

/** transformers can save all of a layer's experts in two stacks of matrices. */
export const unstackExperts: NonNullable<Family['layout']> = (
  table,
  { hidden, experts: { count = 0, intermediate = 0 } = {} },
) => {
  for (const name of table.matching(/\.experts\.(gate_up|down)_proj$/)) {
    const stack = table.take(name);
    table.add(name, { ...stack, shape: [stack.shape.slice(0, -1).reduce((a, b) => a * b), ...stack.shape.slice(-1)] });
  }
  const parts = (rows: number, ...names: string[]): Record<string, number> =>
    Object.fromEntries(range(0, count).flatMap((expert) => names.map((name) => [`${expert}.${name}.weight`, rows])));
  table.split(/gate_up_proj$/, parts(intermediate, 'gate_proj', 'up_proj'));
  table.split(/down_proj$/, parts(hidden, 'down_proj'));
};

export const qwen3Moe: Family = {
  ...qwen3,
  type: 'qwen3_moe',
  defaults: { max_position_embeddings: 32768, num_key_value_heads: 4, intermediate_size: 6144 },
  aliases: { num_experts: 'num_local_experts' },
  accepts: ['num_experts', 'num_local_experts'],
  sliding: 'every-layer-if-used',
  differences(read, layers) {
    const given = read({
      num_experts: size.max(4096).default(128),
      num_experts_per_tok: size.default(8),
      moe_intermediate_size: size.default(768),
      norm_topk_prob: z.boolean().default(false),
      decoder_sparse_step: size.default(1),
      mlp_only_layers: z.array(z.int()).nullish(),
    });
    const isSparse = (layer: number): boolean =>
      (layer + 1) % given.decoder_sparse_step === 0 && !given.mlp_only_layers?.includes(layer);
    const {
      num_experts: count,
      num_experts_per_tok: active,
      moe_intermediate_size: intermediate,
      norm_topk_prob: renormalised,
    } = given;
    return { experts: { count, active, intermediate, renormalised, layers: layers.filter(isSparse) } };
  },
  layout: unstackExperts,
};
