export { BYTES_PER_VALUE, byteLength, readMatrix, readRow, type StoredTensor } from '@locos/safetensors';
export * from './backend';
export * from './devices';
export type { EngineLimits } from './engine/engine';
export { inTurns } from './in-turns';
export { defaultMemory } from './memory-plan';
export { openTransformer, type TransformerSettings } from './open-transformer';
