import { range, UserError } from '@locos/core';
import { isFloat, type ListedTensor, readValues, type StoredTensor } from '@locos/safetensors';
import type { Architecture } from './architecture';
import { type LayerWeights, layerWeights, type TensorSource } from './layer-tensors';
import { unsupportedModel } from './unsupported';

export interface Weights {
  embedding: StoredTensor;
  layers: LayerWeights[];
  finalNorm: Float32Array;
  unembedding: StoredTensor;
}

/** Tensors to pass over: a vision tower, or frequencies that old checkpoints saved. */
const UNUSED = /(^|\.)(vision_tower|multi_modal_projector)\.|rotary_emb\.inv_freq$/;
/** The prefixes under which transformers has saved the language model. */
const PREFIX = /^(base_model\.|model\.|language_model\.)*/;
/** What torch.compile, DistributedDataParallel, FSDP and activation checkpointing add to the names of what they wrap. */
const WRAPPERS = /(?<=^|\.)(_orig_mod|module|_fsdp_wrapped_module|_checkpoint_wrapped_module)\./g;
const EMBEDDING = 'embed_tokens.weight';
const ADAPTER_TENSOR = /\.(base_layer|lora_\w+)(\.|$)/;

/** Matches tensors with the architecture. One that is missing, misshapen or left over would mean other arithmetic. */
export function bindWeights(architecture: Architecture, listed: ListedTensor[], model: string): Weights {
  const { hidden, vocabulary } = architecture;
  const mismatch = (problem: string): UserError =>
    new UserError(`The weights of ${model} do not match its config.json: ${problem}. Fetch the checkpoint again.`);
  const unclaimed = new Map<string, ListedTensor>();
  for (const tensor of listed.filter(({ name }) => !UNUSED.test(name))) {
    const name = tensor.name.replace(WRAPPERS, '').replace(PREFIX, '');
    if (ADAPTER_TENSOR.test(name)) {
      throw unsupportedModel(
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
      throw unsupportedModel(`${model} stores ${name} as ${tensor.dtype}. Use a bf16, fp16 or fp32 checkpoint.`);
    }
    if (String(tensor.shape) !== String(shape)) throw mismatch(`${name} is [${tensor.shape}], not [${shape}]`);
    unclaimed.delete(name);
    return tensor;
  }
  const source: TensorSource = {
    matrix: claim,
    bias: (name, width) => readValues(claim(name, [width])),
    gain: (name, width) => readValues(claim(name, [width])).map((value) => value + architecture.gainOffset),
  };

  // Under a prefix that we do not know, every tensor would be called missing.
  const prefixed = [...unclaimed.values()].find(({ name }) => name.endsWith(`.${EMBEDDING}`));
  if (prefixed && !unclaimed.has(EMBEDDING)) {
    throw unsupportedModel(
      `${model} names its tensors in a way that transformers does not (${prefixed.name}). Save the language model itself with save_pretrained().`,
    );
  }
  const embedding = claim(EMBEDDING, [vocabulary, hidden]);
  const layers = range(0, architecture.layers).map((layer) => layerWeights(architecture, layer, source));
  const finalNorm = source.gain('norm.weight', hidden);
  // As in transformers, an output embedding that is stored is used, even if the config ties it.
  const shared = architecture.tied && !unclaimed.has('lm_head.weight');
  const unembedding = shared ? embedding : claim('lm_head.weight', [vocabulary, hidden]);
  const [leftOver] = unclaimed.keys();
  if (leftOver) throw mismatch(`the model has no use for ${leftOver}`);
  return { embedding, layers, finalNorm, unembedding };
}

export function matricesOf({ embedding, layers, unembedding }: Weights): StoredTensor[] {
  const inLayers = layers.flatMap(({ norms: _, ...linears }) => Object.values(linears).map(({ weight }) => weight));
  return [embedding, ...inLayers, unembedding];
}
