import type { HeadGrid } from '../heads';
import type { Span } from '../support/span';
import { type Definition, definePlugin, type Plugin } from './plugin';
import { type ActivationSite, BASIC_SITES, type Reading, type Site, type Tap } from './tap';
import type { Tokenizer } from './tokenizer';

export interface ModelShape extends HeadGrid {
  kvHeads: number;
  headDim: number;
  hidden: number;
  vocabulary: number;
  /** The longest sequence that the model takes. */
  context: number;
  /** For each layer, how many keys a query sees, itself included; null where it sees them all. */
  windows: readonly (number | null)[];
}

export function visibleKeys(shape: ModelShape, layer: number, position: number): Span {
  return [Math.max(0, position + 1 - (shape.windows[layer] ?? Infinity)), position + 1];
}

interface HeadChange {
  layer: number;
  heads: readonly number[];
  /** The first position that is changed. */
  from: number;
}

/** Overwrites heads' queries or outputs. */
export interface Replacement extends HeadChange {
  site: 'q' | 'z';
  /** A `vector` [heads, headDim] goes to every position; a `recording` [positions, heads, headDim] to those it covers. */
  put: { vector: Float32Array } | { recording: Float32Array };
}

/** Hides keys from heads before the softmax. The keys lie before `from`, so a query always sees itself. */
export interface Blocking extends HeadChange {
  site: 'scores';
  block: Span;
}

/** Changes some heads of one layer. It belongs to a request, and never changes the model. */
export type Intervention = Replacement | Blocking;

/** The `topK` likeliest tokens are kept, then the fewest of those whose probability reaches `topP`. */
export interface Sampling {
  temperature: number;
  topP?: number;
  topK?: number;
}

interface Decoding {
  maxTokens: number;
  /** `line`: also stop at the first line break after some text. The end of the turn always stops. */
  stop: 'line' | 'turn';
  /** A guess at the output, checked in the same pass as the prompt. It changes only the time taken. */
  draft?: readonly number[];
}

export type Continuation =
  | ({ kind: 'greedy' } & Decoding)
  /** Each draw depends only on `seed` and on the step's number. */
  | ({ kind: 'sampled'; sampling: Sampling; seed: string } & Decoding)
  | { kind: 'forced'; tokens: readonly number[] };

export interface Request {
  tokens: readonly number[];
  /** Without one, nothing is decoded and no logits are computed. */
  continuation?: Continuation;
  interventions?: readonly Intervention[];
  /** The tokens whose logits each step returns. */
  logits?: readonly number[];
  /** What `Outcome.read` may ask for: these sites, from this position on. */
  watch?: { sites: readonly Site[]; from: number };
  /**
   * It may also ask for the mean of this site over each of these spans of the prompt, so the model need keep only
   * sums. Means that start after the call's `prefix` change none of the call's other numbers.
   */
  means?: { site: ActivationSite; spans: readonly Span[] };
}

export interface Step {
  /** The position whose logits chose the token: for the first step, that of the prompt's last token. */
  position: number;
  token: number;
  logProb: number;
  /** In the order of `Request.logits`. */
  logits: number[];
}

export interface Outcome {
  /** The request's place in the list. */
  index: number;
  /** Without the token that stopped the decoding, unless it also holds text. */
  steps: Step[];
  text: string;
  /**
   * Evaluates taps together, for as long as the model is open. Read an outcome before taking the next, and let it go:
   * one that is kept either holds its sequence's cache or has to compute it again.
   */
  read(taps: readonly Tap[]): Promise<Reading[]>;
  /** Like the model's own `run`, with this outcome's prompt as a prefix that is already computed. */
  run?: Model['run'];
}

export interface RunOptions {
  /** Tokens that requests of this call and of the next start with, in whole or in part. Its cache is kept. */
  prefix?: readonly number[];
  onProgress?(share: number): void;
  signal?: AbortSignal;
}

/** What is known of a model before its weights are fetched. */
export interface ModelOutline {
  name: string;
  /** Its `model_type` on the hub, such as `qwen3`. */
  family?: string;
  shape: ModelShape;
  tokenizer: Tokenizer;
  /** The sites that it can tap. By default `BASIC_SITES`. */
  sites?: readonly Site[];
}

export function serves({ sites = BASIC_SITES }: Pick<ModelOutline, 'sites'>, site: Site): boolean {
  return sites.includes(site);
}

export interface Model extends ModelOutline {
  /** Between them they name everything about the model that affects a result. */
  fingerprints: Record<'weights' | 'config' | 'tokenizer' | 'template' | 'engine', string>;
  device: string;
  precision: string;
  /** What the workload should need on this machine, and a line on how it could need much less. */
  estimate: { bytes: number; secondsPerToken: number; advice?: string };
  /**
   * Whether a sequence of `tokens` can stay cached under several lists of interventions at once. Each list is given by
   * the lowest layer that it changes. A model without this method has no such limit.
   */
  cachesFit?(tokens: number, firstLayers: readonly number[]): boolean;
  /** Streams outcomes in any order. Requests share whatever work they can, so submit many at once. */
  run(requests: readonly Request[], options?: RunOptions): AsyncIterable<Outcome>;
  /** A token's row of the output embedding. */
  unembed(token: number): Float32Array;
  /** What a token puts into the residual stream. In a model that learned its positions, that depends on `position`. */
  embed?(token: number, position?: number): Float32Array;
  /** The gains of the norms between a head and the logits. Some families norm each layer's attention output. */
  normGains?: {
    afterAttention: (Float32Array | undefined)[];
    final: Float32Array;
    /** Whether the final norm is a LayerNorm, which takes off the stream's mean first and adds `finalBias` last. */
    centred?: boolean;
    finalBias?: Float32Array;
  };
  /** aᵀb on the model's device, for row-major matrices that both have `rows` rows. */
  multiply?(a: Float32Array, b: Float32Array, rows: number): Promise<Float32Array>;
  close(): Promise<void>;
}

export interface Workload {
  /** Tokens of the longest prompt with its output. */
  longestSequence: number;
  /** Tokens of the longest prompt whose every position is watched and kept, as in patching. */
  longestWatched?: number;
  /** Tokens of the largest batch of long outputs, with their prompts. It runs faster if it fits in memory at once. */
  largestBatch?: number;
}

export interface ModelHandle extends ModelOutline {
  /** Fetches and checks the weights, and refuses a workload that cannot fit. */
  load(workload: Workload): Promise<Model>;
}

export interface DownloadProgress {
  file: string;
  received: number;
  total: number;
}

export const PRECISIONS = ['fp32', 'bf16'] as const;
/** Of the weights, the cache and the inputs of products. Sums and scores are always fp32. */
export type Precision = (typeof PRECISIONS)[number];

export interface ModelSettings {
  /** A hub id, optionally with `@revision`, or a folder. */
  model: string;
  /** Such as `cpu`, `webgpu`, `cuda` or `cuda:N`. By default `auto`, which leaves the choice to the adapter. */
  device?: string;
  /** By default the device's own. */
  precision?: Precision;
  threads?: number;
  /** The most memory to use, in bytes. */
  memory?: number;
  onDownload?(progress: DownloadProgress): void;
  onNote?(text: string): void;
}

export interface ModelAdapter<Options = unknown> extends Plugin<'model', Options> {
  open(settings: ModelSettings, options: Options): Promise<ModelHandle>;
}

export function defineModelAdapter<Options>(definition: Definition<ModelAdapter<Options>>): ModelAdapter<Options> {
  return definePlugin('model', definition);
}
