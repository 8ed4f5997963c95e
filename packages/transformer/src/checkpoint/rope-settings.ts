import { z } from '@locos/core';
import { validate } from '@locos/core/internal';
import type { Family } from './families/family';
import { unsupported } from './unsupported';

const positive = z.number().positive();
const common = { rope_theta: positive, partial_rotary_factor: positive.max(1).optional() };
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
  z.object({
    rope_type: z.literal('longrope'),
    ...scaled,
    attention_factor: positive.nullish(),
    short_factor: z.array(positive),
    long_factor: z.array(positive),
  }),
]);

export type RopeSettings = z.infer<typeof ropeSchema>;
/** A layer that does not rotate: every frequency is 0. */
export const NO_ROPE: RopeSettings = { rope_type: 'linear', rope_theta: 1, factor: Infinity };
export type LayerType = 'full_attention' | 'sliding_attention';

const TYPES: unknown[] = ropeSchema.options.map(({ shape }) => shape.rope_type.value);
const SETTINGS = new Set(['type', 'finetuned', ...ropeSchema.options.flatMap(({ shape }) => Object.keys(shape))]);

const table = z.record(z.string(), z.unknown()).nullish();
export const ropeFields = {
  rope_theta: positive.default(10_000),
  rope_local_base_freq: positive.optional(),
  partial_rotary_factor: positive.max(1).nullish(),
  rope_scaling: table,
  rope_parameters: table,
  original_max_position_embeddings: positive.optional(),
  max_position_embeddings: z.int().positive(),
};
type RopeFields = z.infer<z.ZodObject<typeof ropeFields>>;

/** Reads both spellings: `rope_theta` with `rope_scaling`, and `rope_parameters`, flat or by layer type. */
export function readRope(
  config: RopeFields,
  layerType: LayerType,
  family: Pick<Family, 'ropePerLayerType' | 'accepts'>,
  where: string,
): RopeSettings {
  const { ropePerLayerType: perLayerType, accepts = [] } = family;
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

  const named = given.rope_type ?? given.type ?? 'default';
  // Early Phi-3 configs have other names for LongRoPE.
  const type = accepts.includes('longrope') && (named === 'su' || named === 'yarn') ? 'longrope' : named;
  const types = TYPES.filter((known) => known !== 'longrope' || accepts.includes(known));
  if (!types.includes(type)) {
    throw unsupported(where, `${field}.rope_type`, type, `Use a checkpoint whose type is one of ${types.join(', ')}.`);
  }
  for (const [name, value] of Object.entries(given)) {
    const isKnown = name === 'partial_rotary_factor' ? value === 1 || accepts.includes(name) : SETTINGS.has(name);
    if (isKnown || value === null) continue;
    throw unsupported(where, `${field}.${name}`, value, 'Use a checkpoint without it.');
  }
  const original =
    (nested ? undefined : config.original_max_position_embeddings) ??
    given.original_max_position_embeddings ??
    config.max_position_embeddings;
  const share = given.partial_rotary_factor ?? config.partial_rotary_factor ?? 1;
  const settings = {
    rope_theta: (local ? config.rope_local_base_freq : undefined) ?? config.rope_theta,
    ...given,
    ...(type === 'longrope' && { factor: given.factor ?? config.max_position_embeddings / Number(original) }),
    partial_rotary_factor: share === 1 ? undefined : share,
    rope_type: type,
    original_max_position_embeddings: original,
  };
  return validate(ropeSchema, settings, `${where}, ${field}`);
}

/** How many positions YaRN stretches a model to. Qwen's published block leaves `max_position_embeddings` as it was. */
export function reachOf(rope: RopeSettings): number {
  return rope.rope_type === 'yarn' ? Math.floor(rope.factor * rope.original_max_position_embeddings) : 0;
}

/** How many of a head's values rotate. */
export function rotatedWidth({ partial_rotary_factor: share = 1 }: RopeSettings, headDim: number): number {
  return Math.floor(share * headDim);
}

/** Refuses a RoPE that does not fit heads of this width. */
export function checkRope(rope: RopeSettings, headDim: number, where: string): void {
  const pairs = rotatedWidth(rope, headDim) / 2;
  if (!(Number.isInteger(pairs) && pairs > 0))
    throw unsupported(
      where,
      'partial_rotary_factor',
      rope.partial_rotary_factor,
      'It must leave an even number of values to rotate.',
    );
  const misfit =
    rope.rope_type === 'longrope' && [rope.short_factor, rope.long_factor].find(({ length }) => length !== pairs);
  if (misfit) throw unsupported(where, 'LongRoPE factors', misfit, `Each list must have ${pairs}.`);
}
