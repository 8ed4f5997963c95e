import { mapValues, range, UserError } from '@locos/core';
import { isFloat, type ListedTensor, readValues, type StoredTensor } from '@locos/safetensors';
import type { Architecture } from './architecture';

export interface Linear {
  weight: StoredTensor;
  bias?: Float32Array;
}

/** Matrices stay in their files; vectors are read, and gains are the real ones. */
export interface LayerWeights extends Record<'query' | 'key' | 'value' | 'output' | 'gate' | 'up' | 'down', Linear> {
  norms: Partial<Record<keyof Architecture['norms'] | 'query' | 'key', Float32Array>>;
}

export interface Weights {
  embedding: StoredTensor;
  layers: LayerWeights[];
  finalNorm: Float32Array;
  unembedding: StoredTensor;
}

/** A vision tower, or frequencies that old checkpoints saved. */
const UNUSED = /(^|\.)(vision_tower|multi_modal_projector)\.|rotary_emb\.inv_freq$/;
/** The prefixes under which transformers has saved the language model. */
const PREFIX = /^(base_model\.|model\.|language_model\.)*/;
/** What torch.compile, DistributedDataParallel, FSDP and activation checkpointing add to the names of what they wrap. */
const WRAPPERS = /(?<=^|\.)(_orig_mod|module|_fsdp_wrapped_module|_checkpoint_wrapped_module)\./g;
const EMBEDDING = 'embed_tokens.weight';
const ADAPTER_TENSOR = /\.(base_layer|lora_\w+)(\.|$)/;

/** Matches tensors with the architecture. One that is missing, misshapen or left over would mean other arithmetic. */
export function bindWeights(architecture: Architecture, listed: ListedTensor[], model: string): Weights {
  const { hidden, intermediate, heads, kvHeads, headDim, vocabulary, biases, queryKeyNorm } = architecture;
  const mismatch = (problem: string): UserError =>
    new UserError(`The weights of ${model} do not match its config.json: ${problem}. Fetch the checkpoint again.`);
  const unclaimed = new Map<string, ListedTensor>();
  for (const tensor of listed.filter(({ name }) => !UNUSED.test(name))) {
    const name = tensor.name.replace(WRAPPERS, '').replace(PREFIX, '');
    if (ADAPTER_TENSOR.test(name)) {
      throw new UserError(
        `${model} holds an adapter that is not merged (${tensor.name}). Call PEFT's merge_and_unload() before save_pretrained().`,
      );
    }
    if (unclaimed.has(name)) throw mismatch(`${tensor.name} is stored twice`);
    unclaimed.set(name, tensor);
  }

  function claim(name: string, shape: number[]): StoredTensor {
    const tensor = unclaimed.get(name);
    if (!tensor) throw mismatch(`${name} is missing`);
    if (!isFloat(tensor)) {
      throw new UserError(`${model} stores ${name} as ${tensor.dtype}. Use a bf16, fp16 or fp32 checkpoint.`);
    }
    if (String(tensor.shape) !== String(shape)) throw mismatch(`${name} is [${tensor.shape}], not [${shape}]`);
    unclaimed.delete(name);
    return tensor;
  }
  const gain = (name: string, width: number): Float32Array =>
    readValues(claim(`${name}.weight`, [width])).map((value) => value + architecture.gainOffset);
  const linear = (name: string, outputs: number, inputs: number, biased: boolean): Linear => ({
    weight: claim(`${name}.weight`, [outputs, inputs]),
    bias: biased ? readValues(claim(`${name}.bias`, [outputs])) : undefined,
  });
  const headNorm = (name: string, count: number): Float32Array | undefined =>
    queryKeyNorm && gain(name, queryKeyNorm === 'head' ? headDim : count * headDim);

  // Under a prefix that we do not know, every tensor would be called missing.
  const prefixed = [...unclaimed.values()].find(({ name }) => name.endsWith(`.${EMBEDDING}`));
  if (prefixed && !unclaimed.has(EMBEDDING)) {
    throw new UserError(
      `${model} names its tensors in a way that transformers does not (${prefixed.name}). Save the language model itself with save_pretrained().`,
    );
  }
  const embedding = claim(EMBEDDING, [vocabulary, hidden]);
  const layers = range(0, architecture.layers).map((layer): LayerWeights => {
    const [attention, mlp] = [`layers.${layer}.self_attn`, `layers.${layer}.mlp`];
    return {
      query: linear(`${attention}.q_proj`, heads * headDim, hidden, biases.queryKeyValue),
      key: linear(`${attention}.k_proj`, kvHeads * headDim, hidden, biases.queryKeyValue),
      value: linear(`${attention}.v_proj`, kvHeads * headDim, hidden, biases.queryKeyValue),
      output: linear(`${attention}.o_proj`, hidden, heads * headDim, biases.output),
      gate: linear(`${mlp}.gate_proj`, intermediate, hidden, biases.mlp),
      up: linear(`${mlp}.up_proj`, intermediate, hidden, biases.mlp),
      down: linear(`${mlp}.down_proj`, hidden, intermediate, biases.mlp),
      norms: {
        ...mapValues<string, string, Float32Array>(architecture.norms, (name) =>
          gain(`layers.${layer}.${name}`, hidden),
        ),
        query: headNorm(`${attention}.q_norm`, heads),
        key: headNorm(`${attention}.k_norm`, kvHeads),
      },
    };
  });
  const finalNorm = gain('norm', hidden);
  // As in transformers, an output embedding that is stored is used, even if the config ties it.
  const shared = architecture.tied && !unclaimed.has('lm_head.weight');
  const unembedding = shared ? embedding : claim('lm_head.weight', [vocabulary, hidden]);
  const [leftOver] = unclaimed.keys();
  if (leftOver) throw mismatch(`the model has no use for ${leftOver}`);
  return { embedding, layers, finalNorm, unembedding };
}
