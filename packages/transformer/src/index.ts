export {
  BYTES_PER_VALUE,
  byteLength,
  readExactly,
  readMatrix,
  readRow,
  type StoredTensor,
  sliceRows,
} from '@locos/safetensors';
export {
  type Activation,
  type AttentionKernels,
  type AttentionShape,
  type Backend,
  type BlockRange,
  type CacheWrite,
  type DeviceArray,
  type GateActivation,
  type KvBlock,
  LEAST_WEIGHT,
  type Memory,
  type Operations,
  OutOfMemory,
  opaque,
  type Pointwise,
  type SequenceQueries,
  type StridedCopy,
  type Subgraph,
  type SubgraphDefinition,
  type TappedQueries,
  type Traits,
} from './backend/contract';
export { inTurns } from './backend/in-turns';
export { type BackendCheckSettings, checkBackend } from './conformance/check-backend';
export { deviceAdapter } from './devices/adapter';
export { type BackendSettings, type Device, deviceUnavailable, type Presence } from './devices/device';
export { openTransformer, type TransformerSettings } from './model/open-transformer';
