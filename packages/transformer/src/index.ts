export { BYTES_PER_VALUE, byteLength, readMatrix, readRow, type StoredTensor } from '@locos/safetensors';
export {
  type Activation,
  type AttentionKernels,
  type AttentionShape,
  type Backend,
  type BlockRange,
  type CacheWrite,
  type Capabilities,
  type Costs,
  type DeviceArray,
  type KvBlock,
  type Memory,
  type Operations,
  OutOfMemory,
  opaque,
  type SequenceQueries,
  type StridedCopy,
  type Subgraph,
  type SubgraphDefinition,
  type TappedQueries,
} from './backend/contract';
export { inTurns } from './backend/in-turns';
export { type BackendCheckSettings, checkBackend } from './conformance/check-backend';
export { deviceAdapter, devicesOf } from './devices/adapter';
export { reasonOf } from './devices/choose';
export type { BackendSettings, Device, Presence } from './devices/device';
export { matchDevice } from './devices/match';
export { type NamedDevice, parseDevices } from './devices/parse-devices';
export { assertFaster } from './devices/speed-test';
export { defaultMemory } from './model/memory-plan';
export { openTransformer, type TransformerSettings } from './model/open-transformer';
