import { totalmem } from 'node:os';
import { type Precision, UserError, type Workload } from '@locos/core';
import type { Architecture } from './checkpoint/architecture';
import type { EngineLimits } from './engine/engine';
import type { Residency } from './network/network';

const FLOAT = Float32Array.BYTES_PER_ELEMENT;
/** Node, the runtime, the tokenizer, and blocks that the garbage collector has yet to free. */
const OVERHEAD = 1.2e9;
/** The rest of the machine is left to the system. */
const DEFAULT_SHARE = 0.85;
const BLOCK_SIZE = 256;
const WAVE_REQUESTS = 64;
const TAP_POSITIONS = 32;
const CARRIED_SHARE = 0.4;
/**
 * The cache, with what is carried, as a share of the held weights and a little more. With the blocks that are yet to
 * be collected, that is about the checkpoint's size, which transformers also holds beside its fp32 weights.
 */
const USEFUL_CACHE = { share: 1 / 3, bytes: 0.12e9 };
/** Each adds a block of activations to a pass, and more would share little more. */
const CONDITIONS = 24;
/** Drafts and forced answers take rows too, and one sequence left over would double the time of a batch. */
const BATCH_MARGIN = 1.25;
/** Weights that are read anew at each pass need long passes to pay for it. */
const PASS_ROWS = { resident: 512, streamed: 2048 };

export interface MemoryPlan {
  residency: Residency;
  limits: EngineLimits;
  /** The most that the plan should use. */
  bytes: number;
}

/** What a container or a scheduler allows, if that is less than the machine has. */
export function defaultMemory(): number {
  return DEFAULT_SHARE * Math.min(totalmem(), process.constrainedMemory() || Infinity);
}

export function weightsPerLayer({ hidden, intermediate, heads, kvHeads, headDim }: Architecture): number {
  return hidden * (2 * (heads + kvHeads) * headDim + 3 * intermediate);
}

const gigabytes = (bytes: number): string => `${(bytes / 1e9).toFixed(1)} GB`;

function cacheValuesPerToken({ layers, kvHeads, headDim }: Architecture): number {
  return 2 * layers * kvHeads * headDim;
}

/** What the longest sequence holds: its cache, and its activations if they are all kept. */
function bytesOfSequence(architecture: Architecture, workload: Workload, cacheBytes: number): number {
  const { longestSequence, longestWatched = 0 } = workload;
  return Math.max(longestSequence * cacheBytes, longestWatched * (cacheBytes + watchedBytesPerToken(architecture)));
}

function watchedBytesPerToken({ layers, heads, headDim }: Architecture): number {
  return layers * heads * headDim * FLOAT;
}

function scratchBytesPerRow({ hidden, intermediate }: Architecture): number {
  return (4 * intermediate + 10 * hidden) * FLOAT;
}

function tooLarge(fixed: number, sequenceBytes: number, tokens: number, limit: number, advice: string): UserError {
  const fitting = Math.floor((tokens * (limit - fixed)) / sequenceBytes);
  return new UserError(
    `This model needs ${gigabytes(fixed + sequenceBytes)} for sequences of ${tokens} tokens, and the limit ` +
      `is ${gigabytes(limit)}. Use ${fitting > 0 ? `at most ${fitting} tokens (--lengths)` : 'a smaller model'}, ${advice}.`,
  );
}

/** Decides which weights to hold as fp32 and how much cache to keep, or refuses a workload that cannot fit. */
export function planMemory(architecture: Architecture, workload: Workload, limit: number): MemoryPlan {
  const { layers, hidden, heads, headDim, vocabulary } = architecture;
  const { longestSequence, longestWatched = 0, largestBatch = 0 } = workload;
  // The output projection is held twice, the second time for contributions.
  const layerBytes = (weightsPerLayer(architecture) + hidden * heads * headDim) * FLOAT;
  const unembeddingBytes = vocabulary * hidden * FLOAT;
  const cacheBytes = cacheValuesPerToken(architecture) * FLOAT;
  const watchedBytes = watchedBytesPerToken(architecture);
  const sequenceBytes = bytesOfSequence(architecture, workload, cacheBytes);
  const passBytes = (rows: number): number => (rows + BLOCK_SIZE) * scratchBytesPerRow(architecture);

  const whole = OVERHEAD + passBytes(PASS_ROWS.resident) + layers * layerBytes + unembeddingBytes;
  // A long pass outruns the garbage collector, so two layers' activations are alive at once.
  const least = OVERHEAD + 2 * passBytes(PASS_ROWS.streamed) + layerBytes;
  const fitsWhole = whole + sequenceBytes <= limit;
  if (!fitsWhole && least + sequenceBytes > limit)
    throw tooLarge(least, sequenceBytes, longestSequence, limit, 'or more memory (--memory)');

  // Weights that are not held come through the system's file cache, which needs room too.
  const weightRoom = (limit - least - sequenceBytes) / 3;
  const unembedding = fitsWhole || unembeddingBytes <= weightRoom;
  const heldBytes = unembedding ? unembeddingBytes : 0;
  const heldLayers = fitsWhole ? layers : Math.min(layers, Math.floor((weightRoom - heldBytes) / layerBytes));
  const fixed = fitsWhole ? whole : least + heldBytes + heldLayers * layerBytes;
  // More cache lets more conditions share layers and decode together. It may also grow to a few long sequences.
  const usefulBytes = USEFUL_CACHE.bytes + USEFUL_CACHE.share * (layers * layerBytes + unembeddingBytes);
  const usefulRows = Math.max(
    4000,
    fitsWhole ? usefulBytes / cacheBytes / (1 + CARRIED_SHARE) : 0,
    BATCH_MARGIN * largestBatch,
    longestSequence + Math.min(3 * longestSequence, 16_000),
  );
  const spareRows = (limit - fixed - sequenceBytes) / (cacheBytes + (longestWatched > 0 ? watchedBytes : 0));
  const possibleRows = longestSequence + spareRows * (fitsWhole ? 0.9 : 0.25);
  const cacheRows = Math.floor(Math.min(usefulRows, possibleRows));
  const carriedRows = Math.floor(Math.min(CARRIED_SHARE * cacheRows, possibleRows - cacheRows));
  return {
    residency: { layers: heldLayers, unembedding },
    limits: {
      blockSize: BLOCK_SIZE,
      passRows: fitsWhole ? PASS_ROWS.resident : PASS_ROWS.streamed,
      cacheRows,
      carriedRows,
      waveRequests: WAVE_REQUESTS,
      conditions: fitsWhole ? CONDITIONS : cacheRows,
      tapPositions: TAP_POSITIONS,
    },
    bytes: fixed + sequenceBytes + (cacheRows + carriedRows - longestSequence) * cacheBytes,
  };
}

/** A card is kept busy by long passes, and the host by few blocks. */
const CARD = { blockSize: 512, passRows: 4096, conditions: 64 };
/** Of what the weights leave, the cache plans for this share. The rest is for blocks that are yet to be collected. */
const CARD_CACHE_SHARE = 0.5;

/** For a device with memory of its own, which holds every weight. */
export function planCardMemory(
  architecture: Architecture,
  workload: Workload,
  limit: number,
  precision: Precision,
): MemoryPlan {
  const { layers, hidden, vocabulary, tied } = architecture;
  const { longestSequence } = workload;
  const { blockSize } = CARD;
  const valueBytes = precision === 'bf16' ? 2 : FLOAT;
  const cacheBytes = cacheValuesPerToken(architecture) * valueBytes;
  const sequenceBytes = bytesOfSequence(architecture, workload, cacheBytes);
  const blockBytes = blockSize * scratchBytesPerRow(architecture);
  const least =
    (layers * weightsPerLayer(architecture) + (tied ? 1 : 2) * vocabulary * hidden) * valueBytes + 2 * blockBytes;
  const spare = limit - least - sequenceBytes;
  if (spare < 0) {
    const advice = `${precision === 'fp32' ? '--precision bf16, ' : ''}a larger card, or --device cpu`;
    throw tooLarge(least, sequenceBytes, longestSequence, limit, advice);
  }
  // A quarter of the spare memory goes to a pass, in which each condition has a block of its own.
  const blocks = Math.max(1, Math.floor(spare / 4 / blockBytes));
  const conditions = Math.min(CARD.conditions, blocks);
  const spareRows = Math.floor((CARD_CACHE_SHARE * spare) / cacheBytes);
  return {
    residency: { layers, unembedding: true },
    limits: {
      blockSize,
      passRows: Math.min(CARD.passRows, blocks * blockSize),
      cacheRows: longestSequence + spareRows,
      carriedRows: 0,
      waveRequests: WAVE_REQUESTS,
      conditions,
      tapPositions: TAP_POSITIONS,
    },
    bytes:
      least + sequenceBytes + conditions * blockBytes + Math.min(spareRows, conditions * longestSequence) * cacheBytes,
  };
}
