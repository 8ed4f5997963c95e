import { z } from '@locos/core';
import type { Family } from './family';
import { mistral } from './mistral';
import { unstackExperts } from './qwen3-moe';

const size = z.int().positive();

export const mixtral: Family = {
  ...mistral,
  type: 'mixtral',
  defaults: { ...mistral.defaults, rms_norm_eps: 1e-5, rope_theta: 1_000_000, sliding_window: null },
  aliases: { num_local_experts: 'num_experts' },
  accepts: ['num_experts', 'num_local_experts'],
  differences(read, layers) {
    const given = read({
      num_local_experts: size.max(4096).default(8),
      num_experts_per_tok: size.default(2),
      intermediate_size: size,
    });
    const { num_local_experts: count, num_experts_per_tok: active, intermediate_size: intermediate } = given;
    return { experts: { count, active, intermediate, renormalised: true, layers } };
  },
  layout(table, sizes) {
    table.rename(/block_sparse_moe/, 'mlp');
    table.rename(/\.w1\./, '.gate_proj.');
    table.rename(/\.w3\./, '.up_proj.');
    table.rename(/\.w2\./, '.down_proj.');
    unstackExperts(table, sizes);
  },
};
