// The whole network, for every family. It is cut wherever the scheduler steps in: to cache keys and values, to change
// or record queries, and to attend.
import { type ActivationSite, range, type Span } from '@locos/core';
import type {
  AttentionKernels,
  Backend,
  DeviceArray,
  GateActivation,
  Memory,
  Operations,
  Subgraph,
  SubgraphDefinition,
} from '../backend/contract';
import { Pool } from '../backend/pool';
import type { Architecture } from '../checkpoint/architecture';
import type { Experts } from '../checkpoint/families/family';
import type { LayerWeights, Linear, Mlp, Norm } from '../checkpoint/layer-tensors';
import { rotatedWidth } from '../checkpoint/rope-settings';
import type { Weights } from '../checkpoint/weights';
import { withExperts } from './experts';
import { type Differentiable, Reverse } from './reverse';
import { createRope } from './rope';

/** The sites that come out of a layer's last subgraph. */
export type FinishSite = Exclude<ActivationSite, 'q' | 'k' | 'v' | 'z'>;

export interface Layer {
  angles(positions: Span[]): DeviceArray;
  /** Keys, values, and the queries of the rows in `queryInput`. Keys are ready to use, and queries as projected. */
  project: Differentiable<'hidden' | 'queryInput' | 'angles', 'queries' | 'keys' | 'values'>;
  /** The queries' norm and RoPE. */
  rotate: Differentiable<'queries' | 'angles', 'queries'>;
  /** The rest of the layer, from the heads' outputs to the next layer's input. */
  finish: Differentiable<'hidden' | 'z', FinishSite>;
  /** Carries directions of the residual stream back through the output projection, into each head's space. */
  pullBack: Subgraph<'directions', 'directions'>;
}

export interface Network {
  architecture: Architecture;
  memory: Memory;
  pool: Pool;
  /** Frees what is not in the pool. */
  free(arrays: DeviceArray[]): void;
  embed(tokens: number[], positions: Span[]): Promise<DeviceArray>;
  layers: Layer[];
  attention: AttentionKernels;
  reverse: Reverse;
  predict: Differentiable<'hidden', 'logits' | 'logSumExp' | 'best'>;
  /** The same weights with LongRoPE's factors for long sequences. */
  lengthened(): Network;
}

/** The weights that are converted once and kept. */
export interface Residency {
  layers: number;
  unembedding: boolean;
}

/** Queries as they attend: normed and rotated. */
export async function prepareQueries(
  { rotate, angles }: Layer,
  queries: DeviceArray,
  positions: Span[],
  rounded = false,
): Promise<DeviceArray> {
  return (await rotate({ queries, angles: angles(positions) }, [], rounded ? ['queries'] : [])).queries;
}

export function buildNetwork(
  architecture: Architecture,
  weights: Weights,
  backend: Backend,
  resident: Residency,
): Network {
  const { hidden: width, heads, headDim, epsilon, activation, embeddingScale, experts } = architecture;
  const { layerNorm, parallel, residualScale, logitScale, logitCap } = architecture;
  const { memory } = backend;
  const reverse = new Reverse(backend);
  const headsWidth = heads * headDim;

  function linear<T>(op: Operations<T>, x: T, { weight, bias }: Linear): T {
    const y = op.linear(x, weight, bias);
    return weight.lowRank ? op.add(y, op.linear(op.linear(x, weight.lowRank.down), weight.lowRank.up)) : y;
  }
  const centred = <T>(op: Operations<T>, x: T): T => (layerNorm ? op.centre(x) : x);
  function norm<T>(op: Operations<T>, x: T, weights?: Norm): T {
    if (!weights) return x;
    const normed = op.rmsNorm(centred(op, x), op.constant(weights.gain), epsilon);
    return weights.bias ? op.add(normed, op.constant(weights.bias)) : normed;
  }
  const scaled = <T>(op: Operations<T>, x: T, factor?: number): T => (factor ? op.apply(x, 'times', factor) : x);
  function mlp<T>(op: Operations<T>, x: T, { gate, up, down }: Mlp): T {
    const inner = gate
      ? op.gate(linear(op, x, gate), linear(op, x, up), activation as GateActivation)
      : op.apply(linear(op, x, up), activation);
    return linear(op, inner, down);
  }

  // Layers share these where they can: by their queries' norm and the width that rotates.
  const rotations = new Map<Norm | number, Layer['rotate']>();

  function buildLayer(
    { query, key, value, output, mlps, router, norms }: LayerWeights,
    index: number,
  ): Omit<Layer, 'angles'> {
    const isResident = index < resident.layers;
    const subgraph = <In extends string, Out extends string>(
      part: SubgraphDefinition<In, Out>,
    ): Differentiable<In, Out> => reverse.subgraph(part, isResident);
    const turning = rotatedWidth(architecture.ropes[index], headDim);

    const project = subgraph({
      inputs: { hidden: width, queryInput: width, angles: turning },
      build(op, { hidden, queryInput, angles }) {
        const x = norm(op, hidden, norms.beforeAttention);
        const queryRows = queryInput === hidden ? x : norm(op, queryInput, norms.beforeAttention);
        return {
          queries: linear(op, queryRows, query), // [query rows, heads * headDim]
          keys: op.rotate(norm(op, linear(op, x, key), norms.key), angles, headDim), // [rows, kvHeads * headDim]
          values: linear(op, x, value),
        };
      },
    });
    const rotation: SubgraphDefinition<'queries' | 'angles', 'queries'> = {
      inputs: { queries: headsWidth, angles: turning },
      build: (op, { queries, angles }) => ({ queries: op.rotate(norm(op, queries, norms.query), angles, headDim) }),
    };

    function beforeMlp<T>(
      op: Operations<T>,
      { hidden, z }: Record<'hidden' | 'z', T>,
    ): Record<'written' | 'attended' | 'x', T> {
      const written = linear(op, z, output);
      const attended = op.add(hidden, scaled(op, norm(op, written, norms.afterAttention), residualScale));
      return { written, attended, x: norm(op, parallel ? hidden : attended, norms.beforeMlp) };
    }
    function afterMlp<T>(op: Operations<T>, attended: T, y: T, written?: T): Record<FinishSite, T> {
      const mlpOut = scaled(op, norm(op, y, norms.afterMlp), residualScale);
      const resid = op.add(attended, mlpOut);
      return { mlpOut, resid, normScale: op.normScales(norms.afterAttention && written, centred(op, resid), epsilon) };
    }
    const inputs = { hidden: width, z: headsWidth };
    const dense = (): Layer['finish'] =>
      subgraph({
        inputs,
        build(op, given) {
          const { written, attended, x } = beforeMlp(op, given);
          return afterMlp(op, attended, mlp(op, x, mlps[0]), written);
        },
      });
    function sparse(settings: Experts, scoring: Linear): Layer['finish'] {
      const choices = range(0, settings.active);
      const before = subgraph({
        inputs,
        build(op, given) {
          const { attended, x } = beforeMlp(op, given);
          return { attended, x, scores: linear(op, x, scoring) };
        },
      });
      const each = mlps.map((one) =>
        subgraph({ inputs: { x: width }, build: (op, { x }) => ({ y: mlp(op, x, one) }) }),
      );
      const after = subgraph<string, FinishSite>({
        inputs: {
          attended: width,
          ...Object.fromEntries(
            choices.flatMap((at) => [
              [`y${at}`, width],
              [`share${at}`, 1],
            ]),
          ),
        },
        build(op, given) {
          const parts = choices.map((at) => op.timesEach(given[`y${at}`], given[`share${at}`]));
          return afterMlp(
            op,
            given.attended,
            parts.reduce((a, b) => op.add(a, b)),
          );
        },
      });
      return withExperts({ before, experts: each, after }, settings, backend, reverse, width);
    }

    const {
      weight,
      weight: { lowRank },
    } = output;
    const pullBack: SubgraphDefinition<'directions', 'directions'> = {
      inputs: { directions: width },
      onDemand: true,
      build(op, { directions }) {
        const back = op.linearTransposed(directions, weight);
        return {
          directions: lowRank
            ? op.add(back, op.linearTransposed(op.linearTransposed(directions, lowRank.up), lowRank.down))
            : back,
        };
      },
    };
    return {
      project,
      rotate: rotations.getOrInsertComputed(norms.query ?? turning, () => reverse.subgraph(rotation, true)),
      finish: experts && router ? sparse(experts, router) : dense(),
      pullBack: backend.subgraph(pullBack, isResident),
    };
  }

  async function embed(tokens: number[], spans: Span[]): Promise<DeviceArray> {
    const rows = memory.lookUp(weights.embedding, tokens, embeddingScale);
    if (!weights.positions) return rows;
    return reverse.add(
      rows,
      memory.lookUp(
        weights.positions,
        spans.flatMap((span) => range(...span)),
        1,
      ),
      width,
    );
  }

  const prediction: SubgraphDefinition<'hidden', 'logits' | 'logSumExp' | 'best'> = {
    inputs: { hidden: width },
    build(op, { hidden }) {
      const x = scaled(op, norm(op, hidden, weights.finalNorm), logitScale);
      const uncapped = op.linear(x, weights.unembedding); // [rows, vocabulary]
      const logits = logitCap ? op.apply(uncapped, 'softCap', logitCap) : uncapped;
      return { logits, logSumExp: op.logSumExp(logits), best: op.argMax(logits) };
    },
  };

  const layers = weights.layers.map(buildLayer);
  function positioned(isLong: boolean): Layer[] {
    const ropes = new Map<string, Layer['angles']>();
    return architecture.ropes.map((rope, index) => ({
      ...layers[index],
      angles: ropes.getOrInsertComputed(JSON.stringify(rope), () =>
        createRope(rope, rotatedWidth(rope, headDim), isLong, backend),
      ),
    }));
  }
  const network: Network = {
    architecture,
    memory,
    pool: new Pool(backend),
    free: (arrays) => backend.free?.(arrays),
    embed,
    layers: positioned(false),
    attention: backend.attention(architecture),
    reverse,
    predict: reverse.subgraph(prediction, resident.unembedding),
    lengthened: () => ({ ...network, layers: positioned(true) }),
  };
  return network;
}
