import { range } from '@locos/core';
import { type ListedTensor, readValues, type StoredTensor } from '@locos/safetensors';
import type { Architecture } from './architecture';
import { plainName, TensorTable } from './families/tensor-table';
import { expandWeights } from './fp8';
import { type LayerWeights, layerWeights, linearsIn, type Norm, normWeights, type TensorSource } from './layer-tensors';
import { unsupportedModel } from './unsupported';

export interface Weights {
  embedding: StoredTensor;
  /** What is added at each position, in a model that learned that. */
  positions?: StoredTensor;
  layers: LayerWeights[];
  finalNorm: Norm;
  unembedding: StoredTensor;
}

/** Tensors to pass over: a vision tower, or frequencies that old checkpoints saved. */
const UNUSED = /(^|\.)(vision_tower|multi_modal_projector)\.|rotary_emb\.inv_freq$/;
const EMBEDDING = 'embed_tokens.weight';
const ADAPTER_TENSOR = /\.(base_layer|lora_\w+)(\.|$)/;

/** A checkpoint's tensors, without the prefixes of their names, and with FP8 expanded. */
export function tabulate({ fp8Block }: Architecture, listed: ListedTensor[], model: string): TensorTable {
  const table = new TensorTable(model);
  for (const tensor of listed.filter(({ name }) => !UNUSED.test(name))) {
    if (ADAPTER_TENSOR.test(tensor.name)) {
      throw unsupportedModel(
        `${model} holds an adapter that is not merged (${tensor.name}). Call PEFT's merge_and_unload() before save_pretrained().`,
      );
    }
    table.add(plainName(tensor.name), tensor);
  }
  expandWeights(table, fp8Block);
  return table;
}

/** Matches tensors in Llama's layout with the architecture. One that is missing, misshapen or left over would mean other arithmetic. */
export function bindWeights(architecture: Architecture, table: TensorTable): Weights {
  const { hidden, vocabulary, context, learnedPositions, gainOffset } = architecture;
  const source: TensorSource = {
    matrix: (name, shape) => table.take(name, shape),
    bias: (name, width) => readValues(table.take(name, [width])),
    gain: (name, width) => readValues(table.take(name, [width])).map((value) => value + gainOffset),
  };

  // Under a prefix that we do not know, every tensor would be called missing.
  const prefixed = [...table.values()].find(({ name }) => name.endsWith(`.${EMBEDDING}`));
  if (prefixed && !table.has(EMBEDDING)) {
    throw unsupportedModel(
      `${table.model} names its tensors in a way that transformers does not (${prefixed.name}). Save the language model itself with save_pretrained().`,
    );
  }
  const embedding = table.take(EMBEDDING, [vocabulary, hidden]);
  const positions = learnedPositions && table.take('embed_positions.weight', [context, hidden]);
  const layers = range(0, architecture.layers).map((layer) => layerWeights(architecture, layer, source));
  const finalNorm = normWeights(architecture, 'norm', hidden, source);
  // As in transformers, an output embedding that is stored is used, even if the config ties it.
  const shared = architecture.tied && !table.has('lm_head.weight');
  const unembedding = shared ? embedding : table.take('lm_head.weight', [vocabulary, hidden]);
  const [leftOver] = table.keys();
  if (leftOver) throw table.mismatch(`the model has no use for ${leftOver}`);
  return { embedding, positions, layers, finalNorm, unembedding };
}

export function matricesOf({ embedding, layers, unembedding }: Weights): StoredTensor[] {
  return [embedding, ...layers.flatMap(linearsIn).map(({ weight }) => weight), unembedding];
}
