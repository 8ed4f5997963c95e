import { type ModelShape, range, UserError, z } from '@locos/core';
import { largest, validate } from '@locos/core/internal';
import type { Activation } from '../backend/contract';
import { FAMILIES } from './families';
import type { Family } from './families/family';
import { type LayerType, type RopeSettings, reachOf, readRope, ropeFields } from './rope-settings';
import { unsupported } from './unsupported';

/** Everything in `config.json` that the arithmetic depends on. */
export interface Architecture extends ModelShape, Pick<Family, 'norms' | 'queryKeyNorm'> {
  intermediate: number;
  epsilon: number;
  gainOffset: number;
  embeddingScale: number;
  attentionScale: number;
  activation: Activation;
  biases: { queryKeyValue: boolean; output: boolean; mlp: boolean };
  tied: boolean;
  ropes: RopeSettings[];
}

const size = z.int().positive();
const configSchema = z.object({
  ...ropeFields,
  vocab_size: size,
  hidden_size: size,
  intermediate_size: size,
  num_hidden_layers: size.max(1024),
  num_attention_heads: size.max(1024),
  num_key_value_heads: size.nullish(),
  head_dim: size.nullish(),
  rms_norm_eps: z.number().nonnegative().default(1e-6),
  hidden_act: z.string().default('silu'),
  hidden_activation: z.string().optional(),
  query_pre_attn_scalar: z.number().positive().optional(),
  attention_bias: z.boolean().default(false),
  mlp_bias: z.boolean().default(false),
  tie_word_embeddings: z.boolean().default(false),
  layer_types: z.array(z.string()).nullish(),
  sliding_window: size.nullable().default(4096),
  sliding_window_pattern: size.nullish(),
  use_sliding_window: z.boolean().default(false),
  max_window_layers: z.int().optional(),
});
type Config = z.infer<typeof configSchema>;

const OTHER_CHECKPOINT = 'Use a checkpoint without it.';
const DENSE = 'Use a dense model, not a mixture of experts.';

/** Fields that would change the arithmetic in ways that the network lacks: the one harmless value, and the advice. */
const REFUSED: Record<string, [harmless: unknown, advice: string]> = {
  quantization_config: [null, 'Use the unquantised checkpoint (bf16, fp16 or fp32).'],
  quantization: [null, 'Use the unquantised checkpoint (bf16, fp16 or fp32).'],
  num_experts: [0, DENSE],
  num_local_experts: [0, DENSE],
  attn_logit_softcapping: [null, OTHER_CHECKPOINT],
  final_logit_softcapping: [null, OTHER_CHECKPOINT],
  clip_qkv: [null, OTHER_CHECKPOINT],
  partial_rotary_factor: [1, OTHER_CHECKPOINT],
  rope_interleaved: [false, OTHER_CHECKPOINT],
  use_bidirectional_attention: [false, 'Use a causal language model.'],
  is_causal: [true, 'Use a causal language model.'],
  per_layer_config: [null, OTHER_CHECKPOINT],
  dual_chunk_attention_config: [null, OTHER_CHECKPOINT],
  auto_map: [null, "locos never runs a checkpoint's own code. Remove the field if transformers' code suits the model."],
};

function layerTypes(config: Config, { sliding }: Family, where: string): LayerType[] {
  const layers = range(0, config.num_hidden_layers);
  const slides = (layer: number): boolean => {
    if (typeof sliding === 'number') return (layer + 1) % (config.sliding_window_pattern ?? sliding) !== 0;
    if (config.sliding_window === null) return false;
    if (sliding === 'every-layer') return true;
    return sliding !== undefined && config.use_sliding_window && layer >= (config.max_window_layers ?? 0);
  };
  const types = config.layer_types ?? layers.map((layer) => (slides(layer) ? 'sliding_attention' : 'full_attention'));
  const canSlide =
    config.sliding_window !== null && (sliding === 'from-max-window-layers' ? config.use_sliding_window : sliding);
  const fits = (type: string): boolean => type === 'full_attention' || (type === 'sliding_attention' && !!canSlide);
  if (types.length !== layers.length || !types.every(fits)) {
    const advice = 'Each layer must be full_attention or, in a model with a sliding window, sliding_attention.';
    throw unsupported(where, 'layer_types', types.find((type) => !fits(type)) ?? types, advice);
  }
  return types as LayerType[];
}

/** The language model's own fields, which a multimodal checkpoint nests. */
function textFields(json: Record<string, unknown>): Record<string, unknown> {
  const family = FAMILIES.find(({ multimodalType }) => multimodalType && multimodalType === json.model_type);
  if (!family) return json;
  const { quantization_config, quantization, auto_map, tie_word_embeddings = true, text_config } = json;
  const outer = { quantization_config, quantization, auto_map, tie_word_embeddings };
  return { ...outer, model_type: family.type, ...(text_config as object) };
}

/** Reads a `config.json`, and refuses what the network lacks. `where` names the file, for messages. */
export function readArchitecture(json: Record<string, unknown>, where: string): Architecture {
  const fields = textFields(json);
  for (const [field, [harmless, advice]] of Object.entries(REFUSED)) {
    if ((fields[field] ?? harmless) !== harmless) throw unsupported(where, field, fields[field], advice);
  }
  const family = FAMILIES.find(({ type }) => type === fields.model_type);
  if (!family) {
    const types = FAMILIES.flatMap(({ type, multimodalType }) => [type].concat(multimodalType ?? []));
    const advice = `Use a model whose type is one of ${types.join(', ')}.`;
    throw unsupported(where, 'model_type', fields.model_type ?? null, advice);
  }
  if (Array.isArray(json.architectures) && !/ForCausalLM|ForConditionalGeneration/.test(json.architectures.join())) {
    throw unsupported(where, 'architectures', json.architectures, 'Use a causal language model.');
  }

  const config = validate(configSchema, { ...family.defaults, ...fields }, where);
  const activationField = 'hidden_activation' in family.defaults ? 'hidden_activation' : 'hidden_act';
  const activation = config[activationField];
  if (activation !== 'silu' && activation !== 'gelu_pytorch_tanh') {
    throw unsupported(where, activationField, activation, 'Use a model with silu or gelu_pytorch_tanh.');
  }
  if (config.query_pre_attn_scalar !== undefined && !('query_pre_attn_scalar' in family.defaults)) {
    throw unsupported(where, 'query_pre_attn_scalar', config.query_pre_attn_scalar, 'Only Gemma-3 may set it.');
  }
  const heads = config.num_attention_heads;
  const kvHeads = config.num_key_value_heads ?? heads;
  const headDim = config.head_dim ?? config.hidden_size / heads;
  if (heads % kvHeads !== 0 || headDim % 2 !== 0) {
    throw new UserError(
      `${where} gives ${heads} heads of width ${headDim} over ${kvHeads} key-value heads, which cannot be. ` +
        'Restore the file from the original checkpoint.',
    );
  }
  const types = layerTypes(config, family, where);
  const ropes = types.map((type) => readRope(config, type, family.ropePerLayerType ?? false, where));
  return {
    layers: config.num_hidden_layers,
    heads,
    kvHeads,
    headDim,
    hidden: config.hidden_size,
    vocabulary: config.vocab_size,
    context: largest([config.max_position_embeddings, ...ropes.map(reachOf)]),
    windows: types.map((type) => (type === 'sliding_attention' ? config.sliding_window : null)),
    norms: family.norms,
    queryKeyNorm: family.queryKeyNorm,
    intermediate: config.intermediate_size,
    epsilon: config.rms_norm_eps,
    gainOffset: family.gainOffset ?? 0,
    embeddingScale: family.scalesEmbedding ? Math.fround(Math.sqrt(config.hidden_size)) : 1,
    attentionScale: (config.query_pre_attn_scalar ?? headDim) ** -0.5,
    activation,
    biases: {
      queryKeyValue: family.alwaysBiased || config.attention_bias,
      output: !family.alwaysBiased && config.attention_bias,
      mlp: config.mlp_bias,
    },
    tied: config.tie_word_embeddings,
    ropes,
  };
}

export function shapeOf(architecture: Architecture): ModelShape {
  const { layers, heads, kvHeads, headDim, hidden, vocabulary, context, windows } = architecture;
  return { layers, heads, kvHeads, headDim, hidden, vocabulary, context, windows };
}
