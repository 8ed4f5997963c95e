import { z } from '@locos/core';
import type { Family } from './family';
import { llama } from './llama';

const factor = z.number().positive().default(1);

export const granite: Family = {
  ...llama,
  type: 'granite',
  differences(read) {
    const given = read({
      embedding_multiplier: factor,
      attention_multiplier: factor,
      residual_multiplier: factor,
      logits_scaling: factor,
    });
    return {
      embeddingScale: given.embedding_multiplier,
      attentionScale: given.attention_multiplier,
      residualScale: given.residual_multiplier,
      logitScale: 1 / given.logits_scaling,
    };
  },
};
