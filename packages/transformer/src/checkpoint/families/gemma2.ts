import { z } from '@locos/core';
import type { Family } from './family';
import { gemma3 } from './gemma3';

const cap = z.number().positive().nullable();

export const gemma2: Family = {
  type: 'gemma2',
  norms: gemma3.norms,
  gainOffset: 1,
  scalesEmbedding: true,
  sliding: 2,
  defaults: { ...gemma3.defaults, vocab_size: 256000, max_position_embeddings: 8192, rope_theta: 10_000 },
  accepts: ['attn_logit_softcapping', 'final_logit_softcapping'],
  differences(read) {
    const given = read({ attn_logit_softcapping: cap.default(50), final_logit_softcapping: cap.default(30) });
    return {
      scoreCap: given.attn_logit_softcapping ?? undefined,
      logitCap: given.final_logit_softcapping ?? undefined,
    };
  },
};
