// The one list of a layer's tensors, under Llama's names. Binding a checkpoint, the miniature's random weights and the
// planner's byte counts all follow from it.
import { range, sum } from '@locos/core';
import { largest, mapValues } from '@locos/core/internal';
import type { StoredTensor } from '@locos/safetensors';
import type { Architecture } from './architecture';
import type { Adapted } from './families/tensor-table';

export interface Linear {
  weight: Adapted;
  bias?: Float32Array;
}

/** A gain includes the family's offset. Only LayerNorm has a bias. */
export interface Norm {
  gain: Float32Array;
  bias?: Float32Array;
}

export interface Mlp {
  gate?: Linear;
  up: Linear;
  down: Linear;
}

type NormRole = keyof Architecture['norms'] | 'query' | 'key';

/** A layer's tensors. Matrices stay in their files, and vectors are read. */
export interface LayerWeights extends Record<'query' | 'key' | 'value' | 'output', Linear> {
  /** One, or the experts that `router` chooses from. */
  mlps: Mlp[];
  router?: Linear;
  norms: Record<NormRole, Norm | undefined>;
}

/** What supplies tensors, by their full names. */
export interface TensorSource {
  matrix(name: string, shape: number[]): Adapted;
  bias(name: string, width: number): Float32Array;
  gain(name: string, width: number): Float32Array;
}

export function normWeights({ layerNorm }: Architecture, name: string, width: number, source: TensorSource): Norm {
  return { gain: source.gain(`${name}.weight`, width), bias: layerNorm && source.bias(`${name}.bias`, width) };
}

export function layerWeights(architecture: Architecture, layer: number, source: TensorSource): LayerWeights {
  const { hidden, intermediate, heads, kvHeads, headDim, biases, norms, queryKeyNorm, ungated } = architecture;
  const experts = architecture.experts?.layers.includes(layer) ? architecture.experts : undefined;
  const linear = (name: string, outputs: number, inputs: number, biased: boolean): Linear => ({
    weight: source.matrix(`layers.${layer}.${name}.weight`, [outputs, inputs]),
    bias: biased ? source.bias(`layers.${layer}.${name}.bias`, outputs) : undefined,
  });
  const mlp = (name: string, inner: number): Mlp => ({
    gate: ungated ? undefined : linear(`${name}.gate_proj`, inner, hidden, biases.mlp),
    up: linear(`${name}.up_proj`, inner, hidden, biases.mlp),
    down: linear(`${name}.down_proj`, hidden, inner, biases.mlp),
  });
  const norm = (name: string | undefined, width: number): Norm | undefined =>
    name ? normWeights(architecture, `layers.${layer}.${name}`, width, source) : undefined;
  const widthOver = (count: number): number => (queryKeyNorm === 'head' ? headDim : count * headDim);
  return {
    query: linear('self_attn.q_proj', heads * headDim, hidden, biases.queryKeyValue),
    key: linear('self_attn.k_proj', kvHeads * headDim, hidden, biases.queryKeyValue),
    value: linear('self_attn.v_proj', kvHeads * headDim, hidden, biases.queryKeyValue),
    output: linear('self_attn.o_proj', hidden, heads * headDim, biases.output),
    mlps: experts
      ? range(0, experts.count).map((expert) => mlp(`mlp.experts.${expert}`, experts.intermediate))
      : [mlp('mlp', intermediate)],
    router: experts && linear('mlp.gate', experts.count, hidden, false),
    norms: {
      beforeAttention: norm(norms.beforeAttention, hidden),
      afterAttention: norm(norms.afterAttention, hidden),
      beforeMlp: norm(norms.beforeMlp, hidden),
      afterMlp: norm(norms.afterMlp, hidden),
      query: norm(queryKeyNorm && 'self_attn.q_norm', widthOver(heads)),
      key: norm(queryKeyNorm && 'self_attn.k_norm', widthOver(kvHeads)),
    },
  };
}

export function linearsIn({ query, key, value, output, router, mlps }: LayerWeights): Linear[] {
  return [query, key, value, output, router, ...mlps.flatMap(({ gate, up, down }) => [gate, up, down])].filter(
    (linear) => linear !== undefined,
  );
}

/** A source of shapes alone. */
const SHAPES: TensorSource = {
  matrix: (_, shape) => ({ shape }) as unknown as StoredTensor,
  bias: () => new Float32Array(),
  gain: () => new Float32Array(),
};

/** The most values in a layer's matrices: in all of them, in those that one token uses, and in those that are also used transposed. */
export function valuesPerLayer(architecture: Architecture): Record<'all' | 'active' | 'transposed', number> {
  const { experts } = architecture;
  const count = (linears: Linear[]): number => sum(linears.map(({ weight: { shape } }) => shape[0] * shape[1]));
  const kinds = [0, experts?.layers[0] ?? 0].map((layer) => layerWeights(architecture, layer, SHAPES));
  const chosen: Record<'all' | 'active' | 'transposed', (layer: LayerWeights) => Linear[]> = {
    all: linearsIn,
    active: (layer) => linearsIn({ ...layer, mlps: layer.mlps.slice(0, experts?.active) }),
    transposed: ({ output }) => [output],
  };
  return mapValues(chosen, (linearsOf) => largest(kinds.map((layer) => count(linearsOf(layer)))));
}
