export { BYTES_PER_VALUE, byteLength, readRow, type StoredTensor } from '@locos/safetensors';
export * from './backend';
export type { EngineLimits } from './engine/engine';
export { openTransformer, type TransformerSettings } from './open-transformer';
