import { BYTES_PER_VALUE, ListedTensor, StoredTensor, StoredTensor as StoredTensor$1, byteLength, readExactly, readMatrix, readRow, sliceRows } from "@locos/safetensors";
import { Blocking, KeyReduction, ModelAdapter, ModelHandle, ModelSettings, ModelShape, Precision, Span, UserError, z } from "@locos/core";
declare class OutOfMemory extends Error {}
declare class TensorTable extends Map<string, Adapted<ListedTensor>> {
  readonly model: string;
  constructor(model: string);
  mismatch(problem: string): UserError;
  add(name: string, tensor: Adapted<ListedTensor>): void;
  matching(pattern: RegExp): string[];
  take(name: string, shape?: readonly number[]): Adapted;
  drop(pattern: RegExp): void;
  rename(pattern: RegExp, replacement: string): void;
  transpose(pattern: RegExp): void;
  split(pattern: RegExp, parts: Record<string, number>, turns?: number): void;
}
declare const LEAST_WEIGHT = 0.0001;
declare const ropeSchema: z.ZodDiscriminatedUnion<[z.ZodObject<{
  rope_theta: z.ZodNumber;
  partial_rotary_factor: z.ZodOptional<z.ZodNumber>;
  rope_type: z.ZodLiteral<"default">;
}, z.core.$strip>, z.ZodObject<{
  rope_theta: z.ZodNumber;
  partial_rotary_factor: z.ZodOptional<z.ZodNumber>;
  rope_type: z.ZodLiteral<"linear">;
  factor: z.ZodNumber;
}, z.core.$strip>, z.ZodObject<{
  rope_theta: z.ZodNumber;
  partial_rotary_factor: z.ZodOptional<z.ZodNumber>;
  factor: z.ZodNumber;
  original_max_position_embeddings: z.ZodNumber;
  rope_type: z.ZodLiteral<"llama3">;
  low_freq_factor: z.ZodNumber;
  high_freq_factor: z.ZodNumber;
}, z.core.$strip>, z.ZodObject<{
  rope_theta: z.ZodNumber;
  partial_rotary_factor: z.ZodOptional<z.ZodNumber>;
  factor: z.ZodNumber;
  original_max_position_embeddings: z.ZodNumber;
  rope_type: z.ZodLiteral<"yarn">;
  attention_factor: z.ZodOptional<z.ZodNullable<z.ZodNumber>>;
  beta_fast: z.ZodOptional<z.ZodNullable<z.ZodNumber>>;
  beta_slow: z.ZodOptional<z.ZodNullable<z.ZodNumber>>;
  mscale: z.ZodOptional<z.ZodNullable<z.ZodNumber>>;
  mscale_all_dim: z.ZodOptional<z.ZodNullable<z.ZodNumber>>;
  truncate: z.ZodDefault<z.ZodBoolean>;
}, z.core.$strip>, z.ZodObject<{
  rope_theta: z.ZodNumber;
  partial_rotary_factor: z.ZodOptional<z.ZodNumber>;
  factor: z.ZodNumber;
  original_max_position_embeddings: z.ZodNumber;
  rope_type: z.ZodLiteral<"longrope">;
  attention_factor: z.ZodOptional<z.ZodNullable<z.ZodNumber>>;
  short_factor: z.ZodArray<z.ZodNumber>;
  long_factor: z.ZodArray<z.ZodNumber>;
}, z.core.$strip>], "rope_type">;
declare function checkBackend(backend: Backend, { only }?: BackendCheckSettings): Promise<void>;
declare function deviceAdapter(definition: DeviceList & Pick<ModelAdapter, 'name' | 'description'>): DeviceAdapter;
declare function deviceUnavailable(message: string, cause?: unknown): UserError;
declare function inTurns(): <T>(task: () => Promise<T>) => Promise<T>;
declare function opaque<A extends DeviceArray, B extends KvBlock>(backend: Backend<A, B>): Backend;
declare function openTransformer(settings: TransformerSettings): Promise<ModelHandle>;
interface Architecture extends ModelShape, Extras, Pick<Family, 'norms' | 'queryKeyNorm'> {
  intermediate: number;
  epsilon: number;
  gainOffset: number;
  embeddingScale: number;
  attentionScale: number;
  activation: Activation;
  biases: {
    queryKeyValue: boolean;
    output: boolean;
    mlp: boolean;
  };
  tied: boolean;
  ropes: RopeSettings[];
  fp8Block?: number[];
}
interface AttentionKernels<A = DeviceArray, B = KvBlock> {
  allocate(capacity: number): B;
  store(writes: CacheWrite<A, B>[]): void;
  attend(queries: A, layer: number, sequences: SequenceQueries<B>[], rounded?: boolean): Promise<A>;
  pattern(queries: A, view: TappedQueries<B>, blockings: Blocking[]): Promise<A>;
  contributions(pattern: A | undefined, directions: A, view: TappedQueries<B>): Promise<A>;
  softmaxBack(pattern: A, contributions: A, view: TappedQueries<B>, alone: boolean): A;
  capBack(rows: A, queries: A, view: TappedQueries<B>): Promise<A>;
  weighKeys(rows: A, view: TappedQueries<B>): Promise<A>;
  spread(rows: A, vectors: A, view: TappedQueries<B>, keys: Span, factor: number): A;
  reduce(rows: A, view: TappedQueries<B>, keys: KeyReduction, width: number): A;
}
interface AttentionShape extends ModelShape {
  attentionScale: number;
  scoreCap?: number;
}
interface Backend<A = DeviceArray, B = KvBlock> {
  version: string;
  device: string;
  precision: Precision;
  traits: Traits;
  memoryBytes?: number;
  memory: Memory<A>;
  subgraph<In extends string, Out extends string>(definition: SubgraphDefinition<In, Out>, resident: boolean): Subgraph<In, Out, A>;
  linearBack(dy: A, weight: StoredTensor$1): Promise<A>;
  attention(shape: AttentionShape): AttentionKernels<A, B>;
  free?(parts: (A | B)[]): void;
  preload?(weights: StoredTensor$1[]): Promise<void>;
  multiply(a: Float32Array, b: Float32Array, rows: number): Promise<Float32Array>;
  measureSpeed(): Promise<number>;
  close(): Promise<void>;
}
interface BackendCheckSettings {
  only?: readonly string[];
}
interface BackendSettings extends Pick<ModelSettings, 'precision' | 'threads' | 'memory'> {
  index?: number;
}
interface BlockRange<B = KvBlock> {
  blocks: B[];
  start: number;
  end: number;
}
interface CacheWrite<A = DeviceArray, B = KvBlock> {
  block: B;
  at: number;
  keys: A;
  values: A;
}
interface Device {
  name: string;
  precisions: readonly Precision[];
  gpu?: boolean;
  ownMemory?: boolean;
  numbered?: boolean;
  mayBeSlow?: boolean;
  inspect(): Presence;
  createBackend(settings: BackendSettings): Promise<Backend>;
}
interface DeviceArray {
  readonly length: number;
  subarray(begin: number, end?: number): DeviceArray;
}
interface DeviceList {
  devices: readonly Device[];
  reference: Device;
}
interface Experts {
  count: number;
  active: number;
  intermediate: number;
  renormalised: boolean;
  layers: number[];
}
interface Extras {
  layerNorm?: true;
  ungated?: true;
  parallel?: true;
  learnedPositions?: true;
  scoreCap?: number;
  logitCap?: number;
  residualScale?: number;
  logitScale?: number;
  experts?: Experts;
}
interface Family {
  type: string;
  multimodalType?: string;
  norms: {
    beforeAttention?: string;
    afterAttention?: string;
    beforeMlp?: string;
    afterMlp?: string;
  };
  queryKeyNorm?: 'head' | 'projection';
  gainOffset?: number;
  scalesEmbedding?: boolean;
  alwaysBiased?: boolean;
  biased?: boolean;
  sliding?: 'every-layer' | 'every-layer-if-used' | 'from-max-window-layers' | number;
  ropePerLayerType?: boolean;
  defaults: Record<string, unknown>;
  aliases?: Record<string, string>;
  accepts?: string[];
  differences?(read: ReadFields, layers: number[]): Differences;
  layout?(table: TensorTable, sizes: ModelShape & Extras & {
    intermediate: number;
  }): void;
}
interface KvBlock {
  capacity: number;
}
interface LowRank {
  down: StoredTensor$1;
  up: StoredTensor$1;
}
interface Memory<A = DeviceArray> {
  work<T>(task: (recycle: (...live: A[]) => void) => Promise<T>): Promise<T>;
  upload(values: Float32Array): A;
  download(array: A): Promise<Float32Array>;
  pick(array: A, indices: number[]): Promise<Float32Array>;
  sumRows(parts: A[], width: number): A;
  concat(parts: A[]): A;
  keep(parts: A[]): A[];
  overwrite(copies: StridedCopy<A>[]): void;
  lookUp(weight: StoredTensor$1, rows: number[], scale: number): A;
}
interface Operations<T> {
  constant(values: Float32Array): T;
  linear(x: T, weight: StoredTensor$1, bias?: Float32Array): T;
  linearTransposed(x: T, weight: StoredTensor$1): T;
  rmsNorm(x: T, gain: T, epsilon: number): T;
  centre(x: T): T;
  rotate(x: T, angles: T, headDim: number): T;
  apply(x: T, pointwise: Pointwise, constant?: number): T;
  gate(gate: T, x: T, activation: GateActivation): T;
  add(a: T, b: T): T;
  timesEach(a: T, b: T): T;
  dotRows(a: T, b: T): T;
  normScales(a: T | undefined, b: T, epsilon: number): T;
  logSumExp(x: T): T;
  argMax(x: T): T;
  rmsNormBack(dy: T, x: T, gain: T, epsilon: number): T;
  rotateBack(dy: T, angles: T, headDim: number): T;
  applyBack(dy: T, x: T, pointwise: Pointwise, constant?: number): T;
}
interface Presence {
  hardware: string[];
  problem?: string;
}
interface SchedulerLimits {
  blockSize: number;
  passRows: number;
  cacheRows: number;
  carriedRows: number;
  runningRequests: number;
  conditions: number;
  tapPositions: number;
}
interface SequenceQueries<B = KvBlock> {
  positions: Span;
  cache: BlockRange<B>[];
  blockings: Blocking[];
}
interface StridedCopy<A = DeviceArray> {
  from: A;
  fromStride: number;
  to: A;
  toStride: number;
  rows: number;
  width: number;
}
interface SubgraphDefinition<In extends string, Out extends string> {
  inputs: Record<In, number>;
  onDemand?: boolean;
  build<T>(operations: Operations<T>, inputs: Record<In, T>): Record<Out, T>;
}
interface TappedQueries<B = KvBlock> {
  layer: number;
  cache: BlockRange<B>[];
  positions: number[];
  width: number;
}
interface Traits {
  widthMultiple: number;
  widestHead: number;
  reportsOutOfMemory: boolean;
  streaming?: Pick<Traits, 'passRows' | 'cacheShare'>;
  overhead: number;
  holdsEmbedding: boolean;
  copiesTransposed: boolean;
  blockSize: number;
  passRows: number;
  longPass?: {
    rows: number;
    share: number;
  };
  conditions: number;
  cacheShare: number;
  usefulCache?: {
    share: number;
    bytes: number;
  };
  carriedShare: number;
  faster?: {
    precision: Precision;
    needs?: string;
  };
  remedy: string;
}
interface TransformerSettings extends ModelSettings {
  createBackend(architecture: Architecture): Promise<Backend>;
  limits?: Partial<SchedulerLimits>;
}
type Activation = GateActivation | 'gelu';
type Adapted<T = StoredTensor$1> = T & {
  lowRank?: LowRank;
};
type DeviceAdapter = ModelAdapter & {
  deviceList?: DeviceList;
};
type Differences = Extras & {
  embeddingScale?: number;
  attentionScale?: number;
  unrotated?: number[];
};
type GateActivation = 'silu' | 'gelu_pytorch_tanh';
type Pointwise = Activation | 'times' | 'softCap';
type ReadFields = <Shape extends z.ZodRawShape>(fields: Shape) => z.infer<z.ZodObject<Shape>>;
type RopeSettings = z.infer<typeof ropeSchema>;
type Subgraph<In extends string, Out extends string, A = DeviceArray> = (inputs: Record<In, A>, unwanted?: Out[], rounded?: Out[]) => Promise<Record<Out, A>>;
export {
  Activation,
  AttentionKernels,
  AttentionShape,
  BYTES_PER_VALUE,
  Backend,
  BackendCheckSettings,
  BackendSettings,
  BlockRange,
  CacheWrite,
  Device,
  DeviceArray,
  GateActivation,
  KvBlock,
  LEAST_WEIGHT,
  Memory,
  Operations,
  OutOfMemory,
  Pointwise,
  Presence,
  SequenceQueries,
  StoredTensor,
  StridedCopy,
  Subgraph,
  SubgraphDefinition,
  TappedQueries,
  Traits,
  TransformerSettings,
  byteLength,
  checkBackend,
  deviceAdapter,
  deviceUnavailable,
  inTurns,
  opaque,
  openTransformer,
  readExactly,
  readMatrix,
  readRow,
  sliceRows,
};
