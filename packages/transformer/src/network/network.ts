// The whole network, for every family. It is cut wherever the scheduler steps in: to cache keys and values, to change
// or record queries, and to attend.
import type { ActivationSite, Span } from '@locos/core';
import type {
  AttentionKernels,
  Backend,
  DeviceArray,
  Memory,
  Operations,
  Subgraph,
  SubgraphDefinition,
} from '../backend/contract';
import { Pool } from '../backend/pool';
import type { Architecture } from '../checkpoint/architecture';
import type { LayerWeights, Linear } from '../checkpoint/layer-tensors';
import type { Weights } from '../checkpoint/weights';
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
  prepareQueries(queries: DeviceArray, positions: Span[], rounded?: boolean): Promise<DeviceArray>;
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
  embed(tokens: number[]): DeviceArray;
  layers: Layer[];
  attention: AttentionKernels;
  reverse: Reverse;
  predict: Differentiable<'hidden', 'logits' | 'logSumExp' | 'best'>;
}

/** The weights that are converted once and kept. */
export interface Residency {
  layers: number;
  unembedding: boolean;
}

export function buildNetwork(
  architecture: Architecture,
  weights: Weights,
  backend: Backend,
  resident: Residency,
): Network {
  const { hidden: width, heads, headDim, epsilon, activation, embeddingScale } = architecture;
  const { memory } = backend;
  const reverse = new Reverse(backend);
  const headsWidth = heads * headDim;
  const linear = <T>(op: Operations<T>, x: T, { weight, bias }: Linear): T => op.linear(x, weight, bias);
  const norm = <T>(op: Operations<T>, x: T, gain?: Float32Array): T =>
    gain ? op.rmsNorm(x, op.constant(gain), epsilon) : x;

  // Layers share these where they can: by their RoPE, and by their queries' gain.
  const ropes = new Map<string, Layer['angles']>();
  const rotations = new Map<Float32Array | undefined, Layer['rotate']>();

  function buildLayer({ query, key, value, output, gate, up, down, norms }: LayerWeights, index: number): Layer {
    const isResident = index < resident.layers;
    const rope = architecture.ropes[index];
    const angles = ropes.getOrInsertComputed(JSON.stringify(rope), () => createRope(rope, headDim, backend));
    const rotation: SubgraphDefinition<'queries' | 'angles', 'queries'> = {
      inputs: { queries: headsWidth, angles: headDim },
      build: (op, { queries, angles }) => ({ queries: op.rotate(norm(op, queries, norms.query), angles) }),
    };
    const rotate = rotations.getOrInsertComputed(norms.query, () => reverse.subgraph(rotation, true));
    return {
      angles,
      project: reverse.subgraph(
        {
          inputs: { hidden: width, queryInput: width, angles: headDim },
          build(op, { hidden, queryInput, angles }) {
            const x = norm(op, hidden, norms.beforeAttention);
            const queryRows = queryInput === hidden ? x : norm(op, queryInput, norms.beforeAttention);
            return {
              queries: linear(op, queryRows, query), // [query rows, heads * headDim]
              keys: op.rotate(norm(op, linear(op, x, key), norms.key), angles), // [rows, kvHeads * headDim]
              values: linear(op, x, value),
            };
          },
        },
        isResident,
      ),
      rotate,
      prepareQueries: async (queries, positions, rounded) =>
        (await rotate({ queries, angles: angles(positions) }, [], rounded ? ['queries'] : [])).queries,
      finish: reverse.subgraph(
        {
          inputs: { hidden: width, z: headsWidth },
          build(op, { hidden, z }) {
            const written = linear(op, z, output);
            const attended = op.add(hidden, norm(op, written, norms.afterAttention));
            const x = norm(op, attended, norms.beforeMlp);
            const gated = op.gate(linear(op, x, gate), linear(op, x, up), activation);
            const mlpOut = norm(op, linear(op, gated, down), norms.afterMlp);
            const resid = op.add(attended, mlpOut);
            return { mlpOut, resid, normScale: op.normScales(norms.afterAttention && written, resid, epsilon) };
          },
        },
        isResident,
      ),
      pullBack: backend.subgraph(
        {
          inputs: { directions: width },
          onDemand: true,
          build: (op, { directions }) => ({ directions: op.linearTransposed(directions, output.weight) }),
        },
        isResident,
      ),
    };
  }

  return {
    architecture,
    memory,
    pool: new Pool(backend),
    free: (arrays) => backend.free?.(arrays),
    embed: (tokens) => memory.lookUp(weights.embedding, tokens, embeddingScale),
    layers: weights.layers.map(buildLayer),
    attention: backend.attention(architecture),
    reverse,
    predict: reverse.subgraph(
      {
        inputs: { hidden: width },
        build(op, { hidden }) {
          const logits = op.linear(norm(op, hidden, weights.finalNorm), weights.unembedding); // [rows, vocabulary]
          return { logits, logSumExp: op.logSumExp(logits), best: op.argMax(logits) };
        },
      },
      resident.unembedding,
    ),
  };
}
