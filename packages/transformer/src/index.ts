export * from './backend';
export type { EngineLimits } from './engine/engine';
export { openTransformer, type TransformerSettings } from './open-transformer';
