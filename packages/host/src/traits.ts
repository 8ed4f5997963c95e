import type { Traits } from '@locos/transformer';

export const HOST_TRAITS: Traits = {
  widthMultiple: 1,
  widestHead: Infinity,
  reportsOutOfMemory: false,
  // Reading the weights at each pass pays only in long passes, and the system's file cache needs most of the room.
  streaming: { passRows: 2048, cacheShare: 0.25 },
  // Node, the runtime, the tokenizer, and blocks that the garbage collector has yet to free.
  overhead: 1.2e9,
  holdsEmbedding: false,
  copiesTransposed: true,
  blockSize: 256,
  passRows: 512,
  conditions: 24,
  cacheShare: 0.9,
  // With the blocks that await collection this is about the checkpoint's size, which transformers also holds.
  usefulCache: { share: 1 / 3, bytes: 0.12e9 },
  carriedShare: 0.4,
  remedy: 'or more memory (`memory`)',
};
