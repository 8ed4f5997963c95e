// The one list of a layer's tensors. Binding a checkpoint, the miniature's random weights and the planner's byte counts
// all follow from it.

import { sum } from '@locos/core';
import { mapValues } from '@locos/core/internal';
import type { StoredTensor } from '@locos/safetensors';
import type { Architecture } from './architecture';

/** A linear layer, by its module's name under `layers.N`. */
interface LinearSpec {
  name: string;
  shape: [outputs: number, inputs: number];
  biased: boolean;
  /** Whether the network also multiplies by its transpose. */
  transposed?: boolean;
}

type LinearRole = 'query' | 'key' | 'value' | 'output' | 'gate' | 'up' | 'down';
type NormRole = keyof Architecture['norms'] | 'query' | 'key';

function linearsOf(architecture: Architecture): Record<LinearRole, LinearSpec> {
  const { hidden, intermediate, heads, kvHeads, headDim, biases } = architecture;
  return {
    query: { name: 'self_attn.q_proj', shape: [heads * headDim, hidden], biased: biases.queryKeyValue },
    key: { name: 'self_attn.k_proj', shape: [kvHeads * headDim, hidden], biased: biases.queryKeyValue },
    value: { name: 'self_attn.v_proj', shape: [kvHeads * headDim, hidden], biased: biases.queryKeyValue },
    output: { name: 'self_attn.o_proj', shape: [hidden, heads * headDim], biased: biases.output, transposed: true },
    gate: { name: 'mlp.gate_proj', shape: [intermediate, hidden], biased: biases.mlp },
    up: { name: 'mlp.up_proj', shape: [intermediate, hidden], biased: biases.mlp },
    down: { name: 'mlp.down_proj', shape: [hidden, intermediate], biased: biases.mlp },
  };
}

/** Each norm's module and width. A family lacks those that have no name. */
function normsOf(architecture: Architecture): Record<NormRole, { name?: string; width: number }> {
  const { hidden, heads, kvHeads, headDim, norms, queryKeyNorm } = architecture;
  const widthOver = (count: number): number => (queryKeyNorm === 'head' ? headDim : count * headDim);
  return {
    beforeAttention: { name: norms.beforeAttention, width: hidden },
    afterAttention: { name: norms.afterAttention, width: hidden },
    beforeMlp: { name: norms.beforeMlp, width: hidden },
    afterMlp: { name: norms.afterMlp, width: hidden },
    query: { name: queryKeyNorm && 'self_attn.q_norm', width: widthOver(heads) },
    key: { name: queryKeyNorm && 'self_attn.k_norm', width: widthOver(kvHeads) },
  };
}

export interface Linear {
  weight: StoredTensor;
  bias?: Float32Array;
}

/** A layer's tensors. Matrices stay in their files; vectors are read, and gains include the family's offset. */
export interface LayerWeights extends Record<LinearRole, Linear> {
  norms: Record<NormRole, Float32Array | undefined>;
}

/** What supplies tensors, by their full names. */
export interface TensorSource {
  matrix(name: string, shape: number[]): StoredTensor;
  bias(name: string, width: number): Float32Array;
  gain(name: string, width: number): Float32Array;
}

export function layerWeights(architecture: Architecture, layer: number, source: TensorSource): LayerWeights {
  const linears = mapValues(linearsOf(architecture), ({ name, shape, biased }) => ({
    weight: source.matrix(`layers.${layer}.${name}.weight`, shape),
    bias: biased ? source.bias(`layers.${layer}.${name}.bias`, shape[0]) : undefined,
  }));
  const norms = mapValues(normsOf(architecture), ({ name, width }) =>
    name ? source.gain(`layers.${layer}.${name}.weight`, width) : undefined,
  );
  return { ...linears, norms };
}

/** The values in a layer's matrices: in all of them, and in those that are also used transposed. */
export function valuesPerLayer(architecture: Architecture): { all: number; transposed: number } {
  const linears = Object.values(linearsOf(architecture));
  const count = (some: LinearSpec[]): number => sum(some.map(({ shape }) => shape[0] * shape[1]));
  return { all: count(linears), transposed: count(linears.filter(({ transposed }) => transposed)) };
}
