import { z } from '@locos/core';
import { validate } from '@locos/core/internal';
import { unsupported } from './unsupported';

const positive = z.number().positive();
const common = { rope_theta: positive };
const scaled = { ...common, factor: positive, original_max_position_embeddings: positive };

const ropeSchema = z.discriminatedUnion('rope_type', [
  z.object({ rope_type: z.literal('default'), ...common }),
  z.object({ rope_type: z.literal('linear'), ...common, factor: positive }),
  z.object({ rope_type: z.literal('llama3'), ...scaled, low_freq_factor: positive, high_freq_factor: positive }),
  z.object({
    rope_type: z.literal('yarn'),
    ...scaled,
    attention_factor: positive.nullish(),
    beta_fast: positive.nullish(),
    beta_slow: positive.nullish(),
    mscale: z.number().nullish(),
    mscale_all_dim: z.number().nullish(),
    truncate: z.boolean().default(true),
  }),
]);

export type RopeSettings = z.infer<typeof ropeSchema>;
export type LayerType = 'full_attention' | 'sliding_attention';

const TYPES: unknown[] = ropeSchema.options.map(({ shape }) => shape.rope_type.value);
const SETTINGS = new Set(['type', 'finetuned', ...ropeSchema.options.flatMap(({ shape }) => Object.keys(shape))]);

const table = z.record(z.string(), z.unknown()).nullish();
export const ropeFields = {
  rope_theta: positive.default(10_000),
  rope_local_base_freq: positive.optional(),
  rope_scaling: table,
  rope_parameters: table,
  original_max_position_embeddings: positive.optional(),
  max_position_embeddings: z.int().positive(),
};
type RopeFields = z.infer<z.ZodObject<typeof ropeFields>>;

/** Reads both spellings: `rope_theta` with `rope_scaling`, and `rope_parameters`, flat or by layer type. */
export function readRope(config: RopeFields, layerType: LayerType, perLayerType: boolean, where: string): RopeSettings {
  const local = perLayerType && layerType === 'sliding_attention';
  const parameters = config.rope_parameters ?? {};
  const nested = 'full_attention' in parameters || 'sliding_attention' in parameters;
  if (perLayerType && !nested && Object.keys(parameters).length > 0) {
    throw unsupported(where, 'rope_parameters', parameters, 'Give them by layer type, as transformers saves them.');
  }
  const own = (nested ? parameters[layerType] : parameters) as Record<string, unknown> | undefined;
  // As in transformers, `rope_scaling` replaces flat parameters and amends those of the full-attention layers.
  const given = local ? { ...own } : { ...((nested || !config.rope_scaling) && own), ...config.rope_scaling };
  const field = config.rope_scaling && !local ? 'rope_scaling' : 'rope_parameters';

  const type = given.rope_type ?? given.type ?? 'default';
  if (!TYPES.includes(type)) {
    throw unsupported(where, `${field}.rope_type`, type, `Use a checkpoint whose type is one of ${TYPES.join(', ')}.`);
  }
  for (const [name, value] of Object.entries(given)) {
    if (SETTINGS.has(name) || value === null || (name === 'partial_rotary_factor' && value === 1)) continue;
    throw unsupported(where, `${field}.${name}`, value, 'Use a checkpoint without it.');
  }
  const settings = {
    rope_theta: (local ? config.rope_local_base_freq : undefined) ?? config.rope_theta,
    ...given,
    rope_type: type,
    original_max_position_embeddings:
      (nested ? undefined : config.original_max_position_embeddings) ??
      given.original_max_position_embeddings ??
      config.max_position_embeddings,
  };
  return validate(ropeSchema, settings, `${where}, ${field}`);
}

/** How many positions YaRN stretches a model to. Qwen's published block leaves `max_position_embeddings` as it was. */
export function reachOf(rope: RopeSettings): number {
  return rope.rope_type === 'yarn' ? Math.floor(rope.factor * rope.original_max_position_embeddings) : 0;
}
