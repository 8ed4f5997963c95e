export { BYTES_PER_VALUE, byteLength, readMatrix, readRow, type StoredTensor } from '@locos/safetensors';
export * from './backend';
export { type BackendCheckSettings, checkBackend } from './conformance/check-backend';
export * from './devices';
export { inTurns } from './in-turns';
export { defaultMemory } from './memory-plan';
export { openTransformer, type TransformerSettings } from './open-transformer';
export type { SchedulerLimits } from './scheduler/limits';
