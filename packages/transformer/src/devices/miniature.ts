// A model with the real one's kind of arithmetic, small enough to run twice at every start.
import { createHash } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { range } from '@locos/core';
import { derived, readMatrix, type StoredTensor, sliceRows } from '@locos/safetensors';
import type { Architecture } from '../checkpoint/architecture';
import { layerWeights, normWeights, type TensorSource } from '../checkpoint/layer-tensors';
import type { Weights } from '../checkpoint/weights';

/** A sliding window that cuts through the blocks of the small case. */
const WINDOW = 70;
/** The largest of evenly spread values, in standard deviations. */
const UNIFORM_REACH = Math.sqrt(3);

/** Two layers, of both kinds if the model has both, with its head width, grouping, norms, biases and RoPE. */
export function miniatureOf(architecture: Architecture): Architecture {
  const { heads, windows, ropes, embeddingScale, experts, scoreCap, logitCap } = architecture;
  const kept = [windows.findIndex((window) => window !== null), windows.indexOf(null)].map((at) => Math.max(0, at));
  const kvHeads = Math.min(2, architecture.kvHeads);
  return {
    ...architecture,
    layers: kept.length,
    kvHeads,
    heads: (kvHeads * heads) / architecture.kvHeads,
    hidden: 128,
    intermediate: 192,
    vocabulary: 96,
    context: 256,
    tied: false,
    embeddingScale: Math.min(embeddingScale, 1.5),
    windows: kept.map((layer) => windows[layer] && WINDOW),
    ropes: kept.map((layer) => ropes[layer]),
    // Low enough to bite. Every expert is used, since rounding could otherwise change which are.
    scoreCap: scoreCap && 2,
    logitCap: logitCap && 6,
    experts: experts && { ...experts, count: 3, active: 3, intermediate: 64, layers: [0, 1] },
  };
}

/** Values around zero that depend only on `seed` and their count. */
export function noise(seed: string, count: number, deviation = 1): Float32Array {
  const { buffer, byteOffset } = createHash('shake256', { outputLength: count }).update(seed).digest();
  const step = (UNIFORM_REACH * deviation) / 128;
  return new Float32Array(new Int8Array(buffer, byteOffset, count)).map((value) => (value + 0.5) * step);
}

/** Seeded weights, whose matrices go to `path` as bf16, so that every precision holds them exactly. */
export async function writeRandomWeights(architecture: Architecture, path: string): Promise<Weights> {
  const { hidden, vocabulary } = architecture;
  const parts: Uint16Array[] = [];
  let [offset, draws] = [0, 0];
  const draw = (count: number, deviation: number): Float32Array => noise(`weights ${draws++}`, count, deviation);
  const gain = (width: number): Float32Array => draw(width, 0.1).map((value) => 1 + value);

  function store(values: Float32Array, columns: number): StoredTensor {
    const shape = [values.length / columns, columns];
    const tensor: StoredTensor = { name: `matrix ${parts.length}`, path, offset, dtype: 'BF16', shape };
    parts.push(new Uint16Array(new Uint32Array(values.buffer).map((bits) => bits >>> 16)));
    offset += 2 * values.length;
    return tensor;
  }
  const source: TensorSource = {
    matrix(_, [outputs, inputs]) {
      const stored = store(draw(outputs * inputs, inputs ** -0.5), inputs);
      // Some are derived, as transposed, FP8 and fused weights are, since those reach a device by another way.
      return parts.length % 3 > 0
        ? stored
        : derived(stored, stored.shape, (into, first, rows) => readMatrix(sliceRows(stored, first, rows), into));
    },
    bias: (_, width) => draw(width, 0.1),
    gain: (_, width) => gain(width),
  };

  const embedding = draw(vocabulary * hidden, 2);
  const weights = {
    embedding: store(embedding, hidden),
    // Each token predicts the one before it by a wide margin, so rounding never changes what is decoded.
    unembedding: store(
      embedding.map((_, index) => (2 * embedding[(index + hidden) % embedding.length]) / hidden),
      hidden,
    ),
    positions: architecture.learnedPositions && store(draw(architecture.context * hidden, 0.5), hidden),
    finalNorm: normWeights(architecture, 'norm', hidden, source),
    layers: range(0, architecture.layers).map((layer) => layerWeights(architecture, layer, source)),
  };
  await writeFile(path, parts);
  return weights;
}
