// The whole network, for every family. It is cut wherever the engine steps in: to cache keys and values, to change
// or record queries, and to attend.
import { getOrCreate } from '@locos/core';
import { readRow } from '@locos/safetensors';
import type { AttentionKernels, Backend, Operations, Stage } from '../backend';
import type { Architecture } from '../checkpoint/architecture';
import type { LayerWeights, Linear, Weights } from '../checkpoint/weights';
import { createRope, type Rotation } from './rope';

export interface Layer {
  rotation(positions: readonly number[]): Rotation;
  /** `asking` holds the rows of `hidden` that need queries. Keys come back ready to use; queries as projected. */
  project: Stage<'hidden' | 'asking' | 'cos' | 'sin', 'queries' | 'keys' | 'values'>;
  prepareQueries(queries: Float32Array, positions: readonly number[]): Promise<Float32Array>;
  /** From the heads' outputs to the next layer's input. */
  finish: Stage<'hidden' | 'z', 'hidden' | 'mlpOut' | 'attentionSquares' | 'hiddenSquares'>;
  /** For each row that `finish` returned, the two factors of the `normScale` tap. */
  normScales(squares: Record<'attentionSquares' | 'hiddenSquares', Float32Array>): Float32Array;
  /** Carries directions of the residual stream back through the output projection, into each head's space. */
  pullBack: Stage<'directions', 'directions'>;
}

export interface Network {
  architecture: Architecture;
  embed(token: number): Float32Array;
  layers: Layer[];
  attention: AttentionKernels;
  predict: Stage<'hidden', 'logits' | 'logSumExp'>;
}

/** Which weights are held as fp32. */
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
  const { hidden: width, heads, kvHeads, headDim, epsilon, activation, embeddingScale } = architecture;
  const headsWidth = heads * headDim;
  const angles = { cos: headDim / 2, sin: headDim / 2 };
  const linear = <T>(op: Operations<T>, x: T, { weight, bias }: Linear): T => op.linear(x, weight, bias);
  const norm = <T>(op: Operations<T>, x: T, gain?: Float32Array): T => (gain ? op.rmsNorm(x, gain, epsilon) : x);
  const normScale = (squares: number): number => 1 / Math.sqrt(squares / width + epsilon);

  // The gain is an input here, so that one stage serves every layer.
  const unitGain = weights.layers[0].norms.query?.map(() => 1);
  const rotateQueries = backend.stage(
    {
      inputs: { queries: headsWidth, gain: headsWidth, ...angles },
      build: (op, { queries, gain, cos, sin }) => ({
        queries: op.rotate(op.multiply(norm(op, queries, unitGain), gain), cos, sin),
      }),
    },
    true,
  );

  const ropes = new Map<string, Layer['rotation']>();

  function buildLayer({ query, key, value, output, gate, up, down, norms }: LayerWeights, index: number): Layer {
    const isResident = index < resident.layers;
    const rope = architecture.ropes[index];
    const rotation = getOrCreate(ropes, JSON.stringify(rope), () => createRope(rope, headDim));
    const gain = new Float32Array(headsWidth).map((_, column) => norms.query?.[column % norms.query.length] ?? 1);
    return {
      rotation,
      project: backend.stage(
        {
          inputs: { hidden: width, asking: width, ...angles },
          build(op, { hidden, asking, cos, sin }) {
            const x = norm(op, hidden, norms.beforeAttention);
            return {
              queries: linear(op, norm(op, asking, norms.beforeAttention), query), // [asking, heads * headDim]
              keys: op.rotate(norm(op, linear(op, x, key), norms.key), cos, sin), // [rows, kvHeads * headDim]
              values: linear(op, x, value),
            };
          },
        },
        isResident,
      ),
      prepareQueries: async (queries, positions) =>
        (await rotateQueries({ queries, gain, ...rotation(positions) })).queries,
      finish: backend.stage(
        {
          inputs: { hidden: width, z: headsWidth },
          build(op, { hidden, z }) {
            const written = linear(op, z, output);
            const attended = op.add(hidden, norm(op, written, norms.afterAttention));
            const x = norm(op, attended, norms.beforeMlp);
            const gated = op.multiply(op.activate(linear(op, x, gate), activation), linear(op, x, up));
            const mlpOut = norm(op, linear(op, gated, down), norms.afterMlp);
            const next = op.add(attended, mlpOut);
            return {
              hidden: next,
              mlpOut,
              attentionSquares: op.sumOfSquares(written),
              hiddenSquares: op.sumOfSquares(next),
            };
          },
        },
        isResident,
      ),
      normScales: ({ attentionSquares, hiddenSquares }) =>
        new Float32Array(2 * hiddenSquares.length).map((_, index) => {
          if (index % 2 === 1) return normScale(hiddenSquares[index >> 1]);
          return norms.afterAttention ? normScale(attentionSquares[index >> 1]) : 1;
        }),
      pullBack: backend.stage(
        {
          inputs: { directions: width },
          build: (op, { directions }) => ({ directions: op.linearTransposed(directions, output.weight) }),
        },
        isResident,
      ),
    };
  }

  return {
    architecture,
    embed(token) {
      const row = readRow(weights.embedding, token);
      return embeddingScale === 1 ? row : row.map((value) => value * embeddingScale);
    },
    layers: weights.layers.map(buildLayer),
    attention: backend.attention({ heads, kvHeads, headDim, scale: architecture.attentionScale }),
    predict: backend.stage(
      {
        inputs: { hidden: width },
        build(op, { hidden }) {
          const logits = op.linear(norm(op, hidden, weights.finalNorm), weights.unembedding); // [rows, vocabulary]
          return { logits, logSumExp: op.logSumExp(logits) };
        },
      },
      resident.unembedding,
    ),
  };
}
