import { z } from '@locos/core';
import type { Family } from './family';
import { llama } from './llama';

export const smollm3: Family = {
  type: 'smollm3',
  norms: llama.norms,
  defaults: {
    max_position_embeddings: 32768,
    num_key_value_heads: 4,
    rope_theta: 2_000_000,
    tie_word_embeddings: true,
  },
  differences(read, layers) {
    const { no_rope_layers: rotates, no_rope_layer_interval: interval } = read({
      no_rope_layers: z.array(z.int()).min(layers.length).nullish(),
      no_rope_layer_interval: z.int().positive().default(4),
      // No published SmolLM3 has a window.
      use_sliding_window: z.literal(false).optional(),
    });
    return { unrotated: layers.filter((layer) => (rotates ? rotates[layer] === 0 : (layer + 1) % interval === 0)) };
  },
};
