// The planner: from a model, a workload and what a backend declares, to the weights to hold and the scheduler's limits.
import { type Precision, type UserError, userError, type Workload } from '@locos/core';
import type { Backend } from '../backend/contract';
import type { Architecture } from '../checkpoint/architecture';
import { valuesPerLayer } from '../checkpoint/layer-tensors';
import type { Residency } from '../network/network';
import type { SchedulerLimits } from '../scheduler/limits';

const VALUE_BYTES: Record<Precision, number> = { fp32: 4, bf16: 2 };
const RUNNING_REQUESTS = 64;
const SPARSE_PASS = 4;
const TAP_POSITIONS = 32;
/** The least cache that is useful, in rows, however small the model. */
const USEFUL_ROWS = 4000;
/** Room for the rows of drafts and forced answers: one sequence left over would double the time of a batch. */
const BATCH_MARGIN = 1.25;

type Declared = Pick<Backend, 'device' | 'precision' | 'traits'>;
/** The bytes of each part of a model on a backend. The last three are for one token. */
type Sizes = Record<'layer' | 'unembedding' | 'embedding' | 'cache' | 'watched' | 'scratch', number>;

export interface MemoryPlan {
  residency: Residency;
  limits: SchedulerLimits;
  /** The most that the plan should use. */
  bytes: number;
}

function assertSupported(
  { hidden, headDim, experts, intermediate: dense }: Architecture,
  { device, traits }: Declared,
): void {
  const { widthMultiple, widestHead } = traits;
  const intermediate = experts?.intermediate ?? dense;
  if ([hidden, intermediate, headDim].every((width) => width % widthMultiple === 0) && headDim <= widestHead) return;
  throw userError(
    'unsupported',
    `${device} needs widths that are multiples of ${widthMultiple}, and heads at most ${widestHead} wide. This model has ${hidden}, ${intermediate} and ${headDim}. Use \`device: cpu\`.`,
    'device',
  );
}

function sizesOf(architecture: Architecture, { precision, traits }: Declared): Sizes {
  const { layers, hidden, intermediate, heads, kvHeads, headDim, vocabulary, tied, experts } = architecture;
  const { all, transposed } = valuesPerLayer(architecture);
  const unembedding = vocabulary * hidden * VALUE_BYTES[precision];
  return {
    layer: (all + (traits.copiesTransposed ? transposed : 0)) * VALUE_BYTES[precision],
    unembedding,
    embedding: traits.holdsEmbedding && !tied ? unembedding : 0,
    cache: 2 * layers * kvHeads * headDim * VALUE_BYTES[precision],
    watched: layers * heads * headDim * VALUE_BYTES.fp32,
    scratch:
      (Math.max(4 * intermediate, experts ? experts.active * (3 * hidden + experts.intermediate) : 0) + 10 * hidden) *
      VALUE_BYTES.fp32,
  };
}

function tooLarge(fixed: number, sequenceBytes: number, tokens: number, limit: number, remedy: string): UserError {
  const gigabytes = (bytes: number): string => `${(bytes / 1e9).toFixed(1)} GB`;
  const fitting = Math.floor((tokens * (limit - fixed)) / sequenceBytes);
  return userError(
    'too-large',
    `This model needs ${gigabytes(fixed + sequenceBytes)} for sequences of ${tokens} tokens, and the limit ` +
      `is ${gigabytes(limit)}. Use ${fitting > 0 ? `at most ${fitting} tokens (\`lengths\`)` : 'a smaller model'}, ${remedy}.`,
    fitting > 0 ? 'lengths' : 'model',
  );
}

/** Decides which weights to hold and how much cache to keep in `limit` bytes, or refuses what cannot run. */
export function planMemory(
  architecture: Architecture,
  workload: Workload,
  backend: Declared,
  limit: number,
): MemoryPlan {
  assertSupported(architecture, backend);
  const { layers } = architecture;
  const { longestSequence: longest, longestWatched = 0, largestBatch = 0 } = workload;
  // An expert gets only its share of a pass's rows.
  const traits = { ...backend.traits, passRows: backend.traits.passRows * (architecture.experts ? SPARSE_PASS : 1) };
  const { blockSize, longPass, usefulCache, carriedShare } = traits;
  const size = sizesOf(architecture, backend);
  const sequenceBytes = Math.max(longest * size.cache, longestWatched * (size.cache + size.watched));

  // Weights: all are held if they fit beside one pass and the longest sequence.
  const weightBytes = layers * size.layer + size.unembedding;
  const whole = weightBytes + (traits.passRows + blockSize) * size.scratch;
  const base = traits.overhead + size.embedding;
  const streaming = base + whole + sequenceBytes > limit ? traits.streaming : undefined;
  const { passRows, cacheShare } = streaming ?? traits;
  // A streamed pass is long, and has two layers' activations alive at once.
  const least = base + (streaming ? size.layer + 2 * (passRows + blockSize) * size.scratch : whole);
  if (least + sequenceBytes > limit) throw tooLarge(least, sequenceBytes, longest, limit, traits.remedy);
  // Streamed weights come through the system's file cache, which needs room too.
  const weightRoom = streaming ? (limit - least - sequenceBytes) / 3 : Infinity;
  const heldUnembedding = size.unembedding <= weightRoom ? size.unembedding : 0;
  const heldLayers = Math.min(layers, Math.floor((weightRoom - heldUnembedding) / size.layer));
  const fixed = least + sequenceBytes + (streaming ? heldUnembedding + heldLayers * size.layer : 0);
  const spare = limit - fixed;

  // Cache: more of it lets more conditions share layers and decode together.
  const rowBytes = size.cache + (longestWatched > 0 && !traits.reportsOutOfMemory ? size.watched : 0);
  const possibleRows = longest + (spare / rowBytes) * cacheShare;
  const usefulRows = usefulCache
    ? Math.max(
        USEFUL_ROWS,
        streaming ? 0 : (usefulCache.bytes + usefulCache.share * weightBytes) / size.cache / (1 + carriedShare),
        BATCH_MARGIN * largestBatch,
        longest + Math.min(3 * longest, 4 * USEFUL_ROWS),
      )
    : Infinity;
  const cacheRows = Math.floor(Math.min(usefulRows, possibleRows));
  const carriedRows = Math.floor(Math.min(carriedShare * cacheRows, possibleRows - cacheRows));

  // A pass: each condition has a chunk of its own in it. Streamed weights are read once for as many as can be.
  const chunkBytes = blockSize * size.scratch;
  const chunks = longPass ? Math.max(1, Math.floor((spare * longPass.share) / chunkBytes)) : Infinity;
  const conditions = streaming ? cacheRows : Math.min(traits.conditions, chunks);
  const filledRows = Math.min(cacheRows + carriedRows - longest, usefulCache ? Infinity : conditions * longest);
  return {
    residency: { layers: heldLayers, unembedding: heldUnembedding > 0 },
    limits: {
      blockSize,
      passRows: longPass ? Math.min(longPass.rows, chunks * blockSize) : passRows,
      cacheRows,
      carriedRows,
      runningRequests: RUNNING_REQUESTS,
      conditions,
      tapPositions: TAP_POSITIONS,
    },
    bytes: fixed + filledRows * size.cache + (longPass ? Math.min(conditions, chunks) * chunkBytes : 0),
  };
}

/** A line that tells of the backend's faster precision, if it has one, and whether that would spare streaming the weights. */
export function adviceFor(
  architecture: Architecture,
  workload: Workload,
  backend: Declared,
  limit: number,
): string | undefined {
  const { faster } = backend.traits;
  if (!faster) return undefined;
  const [fits, wouldFit] = [backend.precision, faster.precision].map(
    (precision) =>
      planMemory(architecture, workload, { ...backend, precision }, limit).residency.layers === architecture.layers,
  );
  const gain = `about twice as fast here${wouldFit && !fits ? ', and would let the model fit in memory' : ''}`;
  return `\`precision: ${faster.precision}\` would be ${gain}. ${faster.needs ?? ''}`.trim();
}
