import { type ModelShape, range, UserError, z } from '@locos/core';
import { largest, validate } from '@locos/core/internal';
import type { Activation } from '../backend/contract';
import { FAMILIES } from './families';
import type { Extras, Family, ReadFields } from './families/family';
import type { TensorTable } from './families/tensor-table';
import { readFp8Block } from './fp8';
import { checkRope, type LayerType, NO_ROPE, type RopeSettings, reachOf, readRope, ropeFields } from './rope-settings';
import { unsupported } from './unsupported';

/** Everything in `config.json` that the arithmetic depends on. */
export interface Architecture extends ModelShape, Extras, Pick<Family, 'norms' | 'queryKeyNorm'> {
  intermediate: number;
  epsilon: number;
  gainOffset: number;
  embeddingScale: number;
  attentionScale: number;
  activation: Activation;
  biases: { queryKeyValue: boolean; output: boolean; mlp: boolean };
  tied: boolean;
  ropes: RopeSettings[];
  /** The rows and columns of a weight in FP8 that share a scale. */
  fp8Block?: number[];
}

const size = z.int().positive();
const configSchema = z.object({
  ...ropeFields,
  vocab_size: size,
  hidden_size: size,
  intermediate_size: size.nullish(),
  num_hidden_layers: size.max(1024),
  num_attention_heads: size.max(1024),
  num_key_value_heads: size.nullish(),
  head_dim: size.nullish(),
  rms_norm_eps: z.number().nonnegative().default(1e-6),
  hidden_act: z.string().default('silu'),
  hidden_activation: z.string().optional(),
  query_pre_attn_scalar: z.number().positive().optional(),
  attention_bias: z.boolean().optional(),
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
const DENSE = 'Of mixtures of experts, only qwen3_moe and mixtral are read.';
const LATENT = 'That is latent attention. Use a model whose heads have keys and values of their own.';
const RECURRENT = 'That is a model with recurrent layers. Use one in which every layer attends.';
/** Fields that only models with recurrent layers have: Mamba, its hybrids, RWKV, Griffin and those with linear attention. */
const RECURRENT_FIELDS =
  /^(mamba_|ssm_|linear_(num|key|value|conv)|state_size$|lru_width$|rescale_every$|conv_L_cache$)/;

const ACTIVATIONS = new Map<string | undefined, Activation>([
  ['silu', 'silu'],
  ['gelu', 'gelu'],
  ...['gelu_pytorch_tanh', 'gelu_new', 'gelu_fast'].map((name) => [name, 'gelu_pytorch_tanh'] as const),
]);

/** Fields that would change the arithmetic in ways that the network lacks: the one harmless value, and the advice. */
const REFUSED: Record<string, [harmless: unknown, advice: string]> = {
  kv_lora_rank: [null, LATENT],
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
    if (sliding === 'every-layer-if-used') return config.use_sliding_window;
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

/** The family of a config. What the network lacks is refused. */
function familyOf(fields: Record<string, unknown>, where: string): Family {
  const recurrent = Object.keys(fields).find((field) => RECURRENT_FIELDS.test(field));
  if (recurrent) throw unsupported(where, recurrent, fields[recurrent], RECURRENT);
  const family = FAMILIES.find(({ type }) => type === fields.model_type);
  for (const [field, [harmless, advice]] of Object.entries(REFUSED)) {
    if ((fields[field] ?? harmless) !== harmless && !family?.accepts?.includes(field))
      throw unsupported(where, field, fields[field], advice);
  }
  if (!family) {
    const types = FAMILIES.flatMap(({ type, multimodalType }) => [type].concat(multimodalType ?? []));
    const advice = `Use a model whose type is one of ${types.join(', ')}.`;
    throw unsupported(where, 'model_type', fields.model_type ?? null, advice);
  }
  return family;
}

/** Reads a `config.json`, and refuses what the network lacks. `where` names the file, for messages. */
export function readArchitecture(json: Record<string, unknown>, where: string): Architecture {
  const fields = textFields(json);
  const family = familyOf(fields, where);
  const fp8Block = readFp8Block(fields, where);
  if (
    Array.isArray(json.architectures) &&
    !/ForCausalLM|LMHeadModel|ForConditionalGeneration/.test(json.architectures.join())
  ) {
    throw unsupported(where, 'architectures', json.architectures, 'Use a causal language model.');
  }

  const aliased = Object.entries(family.aliases ?? {}).flatMap(([name, own]) =>
    own in fields ? [[name, fields[own]]] : [],
  );
  const given = { ...family.defaults, ...fields, ...Object.fromEntries(aliased) };
  const read: ReadFields = (shape) => validate(z.object(shape), given, where);
  const config = validate(configSchema, given, where);
  const { unrotated, ...differences } = family.differences?.(read, range(0, config.num_hidden_layers)) ?? {};
  const activationField = 'hidden_activation' in family.defaults ? 'hidden_activation' : 'hidden_act';
  const activation = ACTIVATIONS.get(config[activationField]);
  if (!activation || (activation === 'gelu' && !differences.ungated))
    throw unsupported(where, activationField, config[activationField], 'Use a model with silu or gelu_pytorch_tanh.');
  if (differences.experts && differences.experts.active > differences.experts.count)
    throw unsupported(where, 'num_experts_per_tok', differences.experts.active, 'The model has fewer experts.');
  if (config.query_pre_attn_scalar !== undefined && !('query_pre_attn_scalar' in family.defaults)) {
    throw unsupported(where, 'query_pre_attn_scalar', config.query_pre_attn_scalar, 'Only Gemma may set it.');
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
  const ropes = types.map((type, layer) =>
    unrotated?.includes(layer) ? NO_ROPE : readRope(config, type, family, where),
  );
  for (const rope of ropes) checkRope(rope, headDim, where);
  const biased = config.attention_bias ?? !!family.biased;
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
    intermediate:
      config.intermediate_size ??
      (family.biased ? 4 * config.hidden_size : read({ intermediate_size: size }).intermediate_size),
    epsilon: config.rms_norm_eps,
    gainOffset: family.gainOffset ?? 0,
    embeddingScale: family.scalesEmbedding ? Math.fround(Math.sqrt(config.hidden_size)) : 1,
    attentionScale: (config.query_pre_attn_scalar ?? headDim) ** -0.5,
    activation,
    biases: {
      queryKeyValue: family.alwaysBiased || biased,
      output: !family.alwaysBiased && biased,
      mlp: family.biased ?? config.mlp_bias,
    },
    tied: config.tie_word_embeddings,
    ropes,
    fp8Block,
    ...differences,
  };
}

/** Rearranges the tensors of a checkpoint with this config into Llama's layout. */
export function rearrange(table: TensorTable, json: Record<string, unknown>, architecture: Architecture): void {
  familyOf(textFields(json), table.model).layout?.(table, architecture);
}

export function shapeOf(architecture: Architecture): ModelShape {
  const { layers, heads, kvHeads, headDim, hidden, vocabulary, context, windows } = architecture;
  return { layers, heads, kvHeads, headDim, hidden, vocabulary, context, windows };
}
