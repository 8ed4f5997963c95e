export { BYTES_PER_VALUE, byteLength, readExactly, readMatrix, readRow, type StoredTensor } from '@locos/safetensors';
export {
  type Activation,
  type AttentionKernels,
  type AttentionShape,
  type Backend,
  type BlockRange,
  type CacheWrite,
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
  type Traits,
} from './backend/contract';
export { inTurns } from './backend/in-turns';
export { type BackendCheckSettings, checkBackend } from './conformance/check-backend';
export { deviceAdapter, devicesOf } from './devices/adapter';
export { reasonOf } from './devices/choose';
export { type BackendSettings, type Device, deviceUnavailable, type Presence } from './devices/device';
export { matchDevice } from './devices/match';
export { type NamedDevice, parseDevices } from './devices/parse-devices';
export { assertFaster } from './devices/speed-test';
export { defaultMemory } from './model/memory-plan';
export { openTransformer, type TransformerSettings } from './model/open-transformer';
