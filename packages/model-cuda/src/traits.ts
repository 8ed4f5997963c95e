import type { Precision } from '@locos/core';
import type { Traits } from '@locos/transformer';

export const traitsIn = (precision: Precision): Traits => ({
  // The kernels move 16 bytes at a time, and keep a head's outputs in registers.
  widthMultiple: 8,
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
