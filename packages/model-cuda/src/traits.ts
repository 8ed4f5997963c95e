import type { Precision } from '@locos/core';
import type { Traits } from '@locos/transformer';

/** The kernels move 16 bytes at a time. */
export const WIDTH_MULTIPLE = 8;

export const padded = (width: number): number => Math.ceil(width / WIDTH_MULTIPLE) * WIDTH_MULTIPLE;

export const traitsIn = (precision: Precision): Traits => ({
  widthMultiple: WIDTH_MULTIPLE,
  // A head's outputs are kept in registers.
  widestHead: 256,
  reportsOutOfMemory: true,
  overhead: 0,
  holdsEmbedding: true,
  copiesTransposed: false,
  // Large blocks keep the host's tables short, and long passes keep the card busy.
  blockSize: 512,
  passRows: 512,
  longPass: { rows: 4096, share: 0.25 },
  conditions: 64,
  // The last quarter is for watched activations, and for the requests that scorers send while a batch is held.
  cacheShare: 0.5,
  carriedShare: 0,
  remedy: `${precision === 'fp32' ? '`precision: bf16`, ' : ''}a larger card, or \`device: cpu\``,
});
