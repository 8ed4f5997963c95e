import { z, z as z$1 } from "zod";
declare class UserError extends Error {
  readonly name = "UserError";
  readonly code: ErrorCode;
  readonly setting?: string;
  constructor(message: string, { code, setting, ...options }?: UserErrorOptions);
  static isInstance(error: unknown): error is UserError;
}
declare const ACTIVATION_SITES: ActivationSite[];
declare const ALL_SITES: readonly Site[];
declare const BASIC_SITES: readonly Site[];
declare const CONTRACT_VERSION = 1;
declare const CONTROLS: readonly ['bottom', 'random', 'layer-matched'];
declare const MOST_GRADIENT_POSITIONS = 512;
declare const NEEDLE_TERMS: string[];
declare const PRECISIONS: readonly ['fp32', 'bf16'];
declare const ROW_KINDS: readonly ['unablated', 'no-needle', 'ranking', 'listed', 'minimal', 'consensus', 'control'];
declare const SITES: {
  readonly q: {
    readonly heads: 'heads';
    readonly width: 'headDim';
    readonly keeps: 'q';
  };
  readonly z: {
    readonly heads: 'heads';
    readonly width: 'headDim';
    readonly keeps: 'z';
  };
  readonly resid: {
    readonly heads: 1;
    readonly width: 'hidden';
    readonly keeps: 'resid';
  };
  readonly mlpOut: {
    readonly heads: 1;
    readonly width: 'hidden';
    readonly keeps: 'mlpOut';
  };
  readonly normScale: {
    readonly heads: 1;
    readonly width: 2;
    readonly keeps: 'normScale';
  };
  readonly pattern: {
    readonly heads: 'heads';
    readonly width: 'keys';
    readonly keeps: 'q';
  };
  readonly contribution: {
    readonly heads: 'heads';
    readonly width: 'keys';
    readonly keeps: 'q';
  };
  readonly k: {
    readonly heads: 'kvHeads';
    readonly width: 'headDim';
    readonly keeps: 'k';
  };
  readonly v: {
    readonly heads: 'kvHeads';
    readonly width: 'headDim';
    readonly keeps: 'v';
  };
  readonly qGradient: {
    readonly heads: 'heads';
    readonly width: 'headDim';
    readonly keeps: null;
  };
  readonly zGradient: {
    readonly heads: 'heads';
    readonly width: 'headDim';
    readonly keeps: null;
  };
  readonly residGradient: {
    readonly heads: 1;
    readonly width: 'hidden';
    readonly keeps: null;
  };
  readonly patternGradient: {
    readonly heads: 'heads';
    readonly width: 'keys';
    readonly keeps: null;
  };
  readonly effect: {
    readonly heads: 'heads';
    readonly width: 1;
    readonly keeps: null;
  };
  readonly keyEffect: {
    readonly heads: 'heads';
    readonly width: 'keys';
    readonly keeps: null;
  };
};
declare const VERDICTS: readonly ['right', 'rival', 'other'];
declare const isGradientTap: (tap: Tap) => tap is GradientTap;
declare const positionsOf: (steps: readonly Step[]) => number[];
declare function addUp(vectors: readonly Float32Array[]): Float64Array;
declare function allHeads({ layers, heads }: HeadGrid): Head[];
declare function answerStart(tokens: readonly number[], tokenizer: Tokenizer): number;
declare function badSetting(setting: string, message: string): UserError;
declare function checkIntervention(change: Intervention, shape: ModelShape): void;
declare function checkPlugin(value: unknown, source?: string): asserts value is Plugin;
declare function contributionTap({ answerSteps, model }: {
  answerSteps: readonly Pick<Step, 'position' | 'token'>[];
  model: ScoringContext['model'];
}, keys: KeyReduction, turn?: (unembedding: Float32Array, layer: number, token: number) => Float32Array): ContributionTap;
declare function countWithin(spans: readonly Span[], [from, to]?: Span): number;
declare function createReading(tap: Tap, model: Sizes): Reading;
declare function defineAblation<Options>(definition: Definition<AblationEngine<Options>>): AblationEngine<Options>;
declare function defineBenchmark<Options>(definition: Definition<Benchmark<Options>>): Benchmark<Options>;
declare function defineModelAdapter<Options>(definition: Definition<ModelAdapter<Options>>): ModelAdapter<Options>;
declare function defineScorer<Options>(definition: Definition<Scorer<Options>>): Scorer<Options>;
declare function formatHead({ layer, head }: Head): string;
declare function groupBy<T>(items: readonly T[], keyOf: (item: T) => unknown): T[][];
declare function hashOf(...values: unknown[]): string;
declare function mapHeads(grid: HeadGrid, score: (head: Head) => number): HeadMatrix;
declare function mapOutcomes<T>(model: Pick<Model, 'run'>, requests: readonly Request[], take: (outcome: Outcome) => T | Promise<T>, options?: RunOptions): Promise<T[]>;
declare function mean(values: readonly number[]): number;
declare function meanOverSteps({ shape, value }: Pick<Reading, 'shape' | 'value'>, index?: number): HeadMatrix;
declare function needleAndTotal(trial: Trial): KeyReduction & {
  kind: 'sum';
};
declare function needleContrast(reading: Reading, context: ScoringContext): HeadMatrix;
declare function needleTerms(reading: Pick<Reading, 'shape' | 'value'>, { trial, answerSteps, model }: ScoringContext): Record<'score' | 'needle' | 'off-needle', HeadMatrix>;
declare function parseHead(text: string): Head;
declare function positionsIn(spans: readonly Span[]): number[];
declare function questionStart({ spans, length }: Pick<AblationContext, 'spans' | 'length'>): number;
declare function range(start: number, end: number): number[];
declare function rankHeads<T extends Head & {
  score: number;
}>(scores: readonly T[]): T[];
declare function reduceKeys(row: Float32Array, visible: Span, keys: KeyReduction, into: Pick<Reading, 'values' | 'positions'>, at: number): void;
declare function serves({ sites }: Pick<ModelOutline, 'sites'>, site: Site): boolean;
declare function shiftSpan([start, end]: Span, by: number): Span;
declare function shuffled<T>(items: readonly T[], ...seed: unknown[]): T[];
declare function spansContain(spans: readonly Span[], position: number): boolean;
declare function spellAlike(tokenizer: Tokenizer, a: number, b: number): boolean;
declare function sum(values: readonly number[]): number;
declare function userError(code: ErrorCode, message: string, setting?: string): UserError;
declare function visibleKeys(shape: ModelShape, layer: number, position: number): Span;
interface AblatedAnswer {
  heads: 'top' | 'layer-matched';
  ablated: string[];
  mode: string;
  answer: string;
  logProb: number;
}
interface AblationContext<Options = unknown> {
  heads: readonly Head[];
  shape: ModelShape;
  meanOf(head: Head): Float32Array;
  spans: Spans;
  length: number;
  options: Options;
}
interface AblationEngine<Options = unknown> extends Plugin<'ablation', Options> {
  calibration?: 'q' | 'z';
  byGroup?: boolean;
  fromQuestion?: boolean;
  interventions(context: AblationContext<Options>): Intervention[];
}
interface AblationRow {
  kind: RowKind;
  experiment?: string;
  heads: string;
  k: number;
  unit?: 'kv-group';
  seed?: number;
  top?: number;
  controlOf?: string;
  share: number;
  ablated: string[];
  kept?: string[];
  mode: string;
  benchmark: string;
  n: number;
  metrics: Record<string, Estimate>;
  verdicts?: Record<Verdict, number>;
  broken?: {
    n: number;
    choice: Estimate;
  };
  change: Record<string, Estimate>;
  fillerLoss: number;
  groups?: Record<string, Record<string, Estimate>>;
  macro?: Record<string, number>;
  tests?: PairedTest[];
}
interface ActivationGradientTap extends TargetTap {
  site: 'qGradient' | 'zGradient' | 'residGradient';
}
interface ActivationTap {
  site: ActivationSite;
  positions: readonly number[];
  mean?: boolean;
}
interface Agreement {
  rankings: [string, string];
  common: number;
  spearman: number | null;
  kendall: number | null;
  rankBiasedOverlap: number;
  overlaps: Overlap[];
}
interface Analysis {
  rankings: Record<string, RankingAnalysis>;
  agreement: Agreement[];
  dissociation: Dissociation[];
  damage: DamageContrast[];
}
interface Benchmark<Options = unknown> extends Plugin<'benchmark', Options> {
  role?: BenchmarkRole;
  gridded: boolean;
  usedWhole: boolean;
  load(settings: LoadSettings, options: Options): Promise<Item[]>;
  judge(item: Item, output: string): Judgement;
}
interface Blocking extends HeadChange {
  site: 'scores';
  block: Span;
}
interface CacheSaving {
  ranking: string;
  row: AblationRow;
  ratio: number;
  saved: number;
  atFullContext: {
    tokens: number;
    saved: number;
    bytes: number;
  };
  full: number;
  change: Estimate;
}
interface CommandRecord {
  name: string;
  options: Record<string, unknown>;
  config?: {
    path: string;
    fingerprint: string;
  };
}
interface ContextToken {
  text: string;
  contribution: number;
  attention: number;
  effect?: number;
}
interface ContributionTap {
  site: 'contribution';
  positions: readonly number[];
  keys: KeyReduction;
  directions: Float32Array[][];
}
interface DamageContrast extends Series {
  points: {
    k: number;
    top?: number;
    nonLiteral: Estimate;
    literal: Estimate;
  }[];
}
interface Decoding {
  maxTokens: number;
  stop: 'line' | 'turn';
  draft?: readonly number[];
}
interface DetectionRecord extends StageRecord {
  scorers: Record<string, {
    revision: number;
    options: unknown;
    terms?: readonly string[];
    trials?: number;
  }>;
  stable?: StableTop & {
    scorer: string;
    settled: boolean;
    planned: number;
  };
}
interface Dissociation extends Series {
  points: {
    k: number;
    top?: number;
    score: Estimate;
    control: Estimate;
  }[];
  bestK: number;
}
interface DownloadProgress {
  file: string;
  received: number;
  total: number;
}
interface EffectTap extends TargetTap {
  site: 'effect';
  hide: readonly Span[];
  share?: number | HeadMatrix;
}
interface Encoding {
  tokens: number[];
  offsets: Span[];
}
interface Estimate {
  mean: number;
  low: number | null;
  high: number | null;
}
interface EvaluationRecord extends StageRecord {
  metric?: string;
  fingerprint?: string;
  rankings?: RankingSource[];
  earlierAblations?: unknown[];
  goldIsUnlikely?: true;
  minimal?: MinimalSearch;
}
interface ExperimentRecord {
  detection?: DetectionRecord;
  evaluation?: EvaluationRecord;
}
interface Explanation {
  model: string;
  grid: HeadGrid;
  question: string;
  answer: string;
  logProb: number;
  steps: {
    text: string;
    shading: Shading;
  }[];
  tokens: ContextToken[];
  scores: HeadScore[];
  heads: WritingHead[];
  ablations: AblatedAnswer[];
}
interface Filler {
  text: string;
  around: Span;
  distractor?: string;
  decoys?: string[];
}
interface FramedPrompt {
  lead: number[];
  text: string;
  offset: number;
}
interface Generation extends RowLabels {
  id: string;
  cluster?: string;
  output: string;
  answer: string;
  verdict?: Verdict;
  [metric: string]: string | number | undefined;
}
interface Head {
  layer: number;
  head: number;
}
interface HeadChange {
  layer: number;
  heads: readonly number[];
  from: number;
}
interface HeadGrid {
  layers: number;
  heads: number;
}
interface HeadScore extends Head {
  score: number;
  interval?: readonly [low: number, high: number];
}
interface Item {
  id: string;
  cluster: string;
  prompt: {
    text: string;
  } | {
    messages: Message[];
    thinking?: boolean;
  } | {
    tokens: number[];
  };
  spans: Spans;
  context?: Span;
  answers: string[];
  rivals?: string[];
  substitutes?: string[];
  group?: string;
  role?: BenchmarkRole;
  reasons?: boolean;
  decoding: {
    maxTokens: number;
    stop: 'line' | 'turn';
    sampling?: Sampling;
  };
  filler?: Filler;
}
interface Judgement {
  passed: boolean;
  verdict?: Verdict;
  metrics: Record<string, number>;
}
interface KeyGradientTap extends TargetTap {
  site: 'patternGradient' | 'keyEffect';
  keys: KeyReduction;
}
interface LoadSettings {
  side: Side;
  seed: number;
  data?: string;
  count?: number;
  onDownload?(progress: DownloadProgress): void;
  onNote?(text: string): void;
}
interface Message {
  role: 'system' | 'user' | 'assistant';
  content: string;
}
interface MinimalSearch {
  ranking: string;
  heads: string[];
  prompts: number;
  before: number;
  after: number;
  tried: number;
}
interface Model extends ModelOutline {
  fingerprints: Record<'weights' | 'config' | 'tokenizer' | 'template' | 'engine', string>;
  device: string;
  precision: string;
  estimate: {
    bytes: number;
    secondsPerToken: number;
    advice?: string;
  };
  cachesFit?(tokens: number, firstLayers: readonly number[]): boolean;
  run(requests: readonly Request[], options?: RunOptions): AsyncIterable<Outcome>;
  unembed(token: number): Float32Array;
  embed?(token: number, position?: number): Float32Array;
  normGains?: {
    afterAttention: (Float32Array | undefined)[];
    final: Float32Array;
    centred?: boolean;
    finalBias?: Float32Array;
  };
  multiply?(a: Float32Array, b: Float32Array, rows: number): Promise<Float32Array>;
  close(): Promise<void>;
}
interface ModelAdapter<Options = unknown> extends Plugin<'model', Options> {
  open(settings: ModelSettings, options: Options): Promise<ModelHandle>;
}
interface ModelHandle extends ModelOutline {
  load(workload: Workload): Promise<Model>;
}
interface ModelOutline {
  name: string;
  family?: string;
  shape: ModelShape;
  tokenizer: Tokenizer;
  sites?: readonly Site[];
}
interface ModelSettings {
  model: string;
  device?: string;
  precision?: Precision;
  threads?: number;
  memory?: number;
  onDownload?(progress: DownloadProgress): void;
  onNote?(text: string): void;
}
interface ModelShape extends HeadGrid {
  kvHeads: number;
  headDim: number;
  hidden: number;
  vocabulary: number;
  context: number;
  windows: readonly (number | null)[];
}
interface ObservingScorer<Options = unknown> extends ScorerBase<Options> {
  observe: {
    sites?: readonly Site[];
    watchFrom?(context: Pick<ScoringContext<Options>, 'trial' | 'options'>): number;
    taps(context: ScoringContext<Options>): Tap[];
    reduce(readings: Reading[], context: ScoringContext<Options>): TrialScore | Promise<TrialScore>;
  };
}
interface Outcome {
  index: number;
  steps: Step[];
  text: string;
  read(taps: readonly Tap[]): Promise<Reading[]>;
  run?: Model['run'];
}
interface Overlap {
  k: number;
  shared: number;
  jaccard: number;
  chance: number;
  tied?: true;
  resampled?: Estimate;
}
interface PairedTest {
  against: string;
  draws?: number;
  metric: string;
  difference: Estimate;
  p: number;
  pAdjusted: number;
}
interface PassCell extends TrialCounts {
  length: number;
  depth: number;
}
interface PatternTap {
  site: 'pattern';
  positions: readonly number[];
  keys: KeyReduction;
}
interface Plugin<Kind extends string = string, Options = unknown> {
  kind: Kind;
  contract: number;
  name: string;
  description: string;
  revision: number;
  fingerprint?: string;
  options: z$1.ZodType<Options>;
}
interface Prediction {
  position: number;
  token: number;
}
interface PreparationContext<Options = unknown> extends Pick<ScoringContext<Options>, 'model' | 'options'> {
  study?: {
    out: string;
    filler?: string;
    onProgress(stage: string, done: number, total: number): void;
    signal?: AbortSignal;
  };
}
interface ProbingScorer<Options = unknown> extends ScorerBase<Options> {
  probe(context: ScoringContext<Options>): Promise<TrialScore>;
  passes?(shape: ModelShape, context: Pick<ScoringContext<Options>, 'trial' | 'options'>): number;
}
interface RankingAnalysis {
  stability: {
    k: number;
    kept: Estimate;
  }[];
  groups: HeadScore[];
  coverage: {
    k: number;
    groups: number;
    coverage: number;
  }[];
  otherTokenShare?: {
    head: string;
    share: number;
  }[];
}
interface RankingSource {
  name: string;
  order: string;
  isOwn?: boolean;
  file?: string;
  foreignModel?: string;
  heldOut: boolean | null;
}
interface Reading {
  shape: ReadingShape;
  values: Float32Array;
  positions: Int32Array;
  offset(step: number, head: Head): number;
  value(step: number, head: Head, index?: number): number;
  position(step: number, head: Head, index?: number): number;
}
interface ReadingShape extends HeadGrid {
  steps: number;
  width: number;
}
interface Replacement extends HeadChange {
  site: 'q' | 'z';
  put: {
    vector: Float32Array;
  } | {
    recording: Float32Array;
  };
}
interface Request {
  tokens: readonly number[];
  continuation?: Continuation;
  interventions?: readonly Intervention[];
  logits?: readonly number[];
  watch?: {
    sites: readonly Site[];
    from: number;
  };
  means?: {
    site: ActivationSite;
    spans: readonly Span[];
  };
}
interface RunOptions {
  prefix?: readonly number[];
  onProgress?(share: number): void;
  signal?: AbortSignal;
}
interface RunRecord extends ExperimentRecord {
  format: number;
  model: string;
  shape: ModelShape;
  fingerprints: Model['fingerprints'];
  device: string;
  precision: string;
  versions: Record<string, string>;
  command?: CommandRecord;
  trials: TrialCounts;
  experiments?: Record<string, ExperimentRecord>;
}
interface Sampling {
  temperature: number;
  topP?: number;
  topK?: number;
}
interface ScoreLayout {
  terms?: readonly string[];
  pooled?: readonly (readonly [numerator: string, denominator: string])[];
}
interface ScorerBase<Options> extends Plugin<'scorer', Options>, ScoreLayout {
  prepare?(context: PreparationContext<Options>): Promise<string>;
}
interface ScoringContext<Options = unknown> {
  trial: Trial;
  steps: readonly Step[];
  answerSteps: readonly Step[];
  model: Model;
  options: Options;
}
interface Series {
  heads: string;
  experiments: [nonLiteral: string | undefined, other: string | undefined];
}
interface Shading {
  contribution: Float32Array;
  attention: Float32Array;
  effect?: Float32Array;
}
interface Spans {
  evidence: Span[];
  answer?: Span[];
  question?: Span[];
}
interface StableTop {
  k: number;
  share: number;
  confidence: number;
}
interface StageRecord {
  benchmark: string;
  role?: BenchmarkRole;
  settings: Record<string, unknown>;
  data: string;
  trials: TrialCounts;
  clusters: string[];
  chance: number | null;
  longest?: number;
  passRates: PassCell[];
  notes: string[];
}
interface Step {
  position: number;
  token: number;
  logProb: number;
  logits: number[];
}
interface StoredResults {
  run: RunRecord;
  scores: Record<string, HeadScore[]>;
  trialScores: Record<string, TrialScores>;
  terms: Record<string, Record<string, HeadMatrix>>;
  rows: AblationRow[];
  generations: Generation[];
}
interface StudyResults extends StoredResults {
  analysis: Analysis;
}
interface TargetTap {
  target: Target;
  positions: readonly number[];
  mean?: boolean;
}
interface Tokenizer {
  frame(prompt: string | readonly Message[], options?: {
    thinking?: boolean;
  }): FramedPrompt;
  encode(text: string, options?: {
    continues?: boolean;
  }): Promise<Encoding>;
  decode(tokens: readonly number[]): string;
}
interface Trial {
  id: string;
  item: Item;
  tokens: readonly number[];
  spans: Spans;
  gold: {
    text: string;
    tokens: readonly number[];
  };
}
interface TrialCounts {
  run: number;
  passed: number;
  failed: number;
}
interface TrialRecord {
  id: string;
  cluster: string;
  needle?: string;
  length: number;
  depth: number;
  answer: string;
  output: string;
  passed: boolean;
  row: number | null;
}
interface TrialScores {
  trials: TrialRecord[];
  matrices: HeadMatrix[];
}
interface UserErrorOptions extends ErrorOptions {
  code?: ErrorCode;
  setting?: string;
}
interface Workload {
  longestSequence: number;
  longestWatched?: number;
  largestBatch?: number;
}
interface WritingHead extends HeadScore {
  attention: number;
  shading: Shading;
}
type ActivationSite = NonNullable<(typeof SITES)[Site]['keeps']>;
type BenchmarkRole = 'non-literal' | 'literal' | 'control' | 'downstream';
type Continuation = ({
  kind: 'greedy';
} & Decoding) |
({
  kind: 'sampled';
  sampling: Sampling;
  seed: string;
} & Decoding) | {
  kind: 'forced';
  tokens: readonly number[];
};
type Control = (typeof CONTROLS)[number];
type Defaulted = 'revision' | 'options';
type Definition<P extends Plugin> = P extends unknown ? Omit<P, 'kind' | 'contract' | Defaulted> & Partial<Pick<P, Defaulted>> : never;
type ErrorCode =
'bad-input' |
'bad-setting' |
'unsupported' |
'too-large' |
'unavailable' | 'plugin-failed' |
'damaged-results' |
'no-result';
type GradientTap = ActivationGradientTap | KeyGradientTap | EffectTap;
type Grouping = Pick<ModelShape, 'heads' | 'kvHeads'>;
type HeadMatrix = Float32Array;
type Intervention = Replacement | Blocking;
type KeyReduction = {
  kind: 'whole';
} | {
  kind: 'sum';
  groups: Span[][];
} | {
  kind: 'top';
  count: number;
};
type Precision = (typeof PRECISIONS)[number];
type RowKind = (typeof ROW_KINDS)[number];
type RowLabels = Pick<AblationRow, 'experiment' | 'heads' | 'k' | 'seed' | 'top' | 'controlOf'>;
type Scorer<Options = unknown> = ObservingScorer<Options> | ProbingScorer<Options>;
type Side = 'detection' | 'evaluation' | 'all';
type Site = keyof typeof SITES;
type Sizes = HeadGrid & {
  kvHeads: number;
  headDim: number;
  hidden: number;
};
type Span = readonly [start: number, end: number];
type Tap = ActivationTap | PatternTap | ContributionTap | GradientTap;
type Target = ({
  kind: 'logOdds';
} & Prediction) | ({
  kind: 'logitDifference';
  other: number;
} & Prediction) | {
  kind: 'logProb';
  steps: readonly Prediction[];
};
type TrialScore = HeadMatrix | Record<string, HeadMatrix> | null;
type Verdict = (typeof VERDICTS)[number];
export {
  ACTIVATION_SITES,
  ALL_SITES,
  AblatedAnswer,
  AblationContext,
  AblationEngine,
  AblationRow,
  ActivationGradientTap,
  ActivationSite,
  ActivationTap,
  Agreement,
  Analysis,
  BASIC_SITES,
  Benchmark,
  BenchmarkRole,
  Blocking,
  CONTRACT_VERSION,
  CacheSaving,
  CommandRecord,
  ContextToken,
  Continuation,
  ContributionTap,
  Control,
  DamageContrast,
  Definition,
  DetectionRecord,
  Dissociation,
  DownloadProgress,
  EffectTap,
  Encoding,
  ErrorCode,
  Estimate,
  EvaluationRecord,
  ExperimentRecord,
  Explanation,
  Filler,
  FramedPrompt,
  Generation,
  GradientTap,
  Grouping,
  Head,
  HeadGrid,
  HeadMatrix,
  HeadScore,
  Intervention,
  Item,
  Judgement,
  KeyGradientTap,
  KeyReduction,
  LoadSettings,
  MOST_GRADIENT_POSITIONS,
  Message,
  MinimalSearch,
  Model,
  ModelAdapter,
  ModelHandle,
  ModelOutline,
  ModelSettings,
  ModelShape,
  NEEDLE_TERMS,
  ObservingScorer,
  Outcome,
  Overlap,
  PairedTest,
  PassCell,
  PatternTap,
  Plugin,
  Precision,
  Prediction,
  PreparationContext,
  ProbingScorer,
  RankingAnalysis,
  RankingSource,
  Reading,
  ReadingShape,
  Replacement,
  Request,
  RowKind,
  RowLabels,
  RunOptions,
  RunRecord,
  SITES,
  Sampling,
  ScoreLayout,
  Scorer,
  ScoringContext,
  Shading,
  Side,
  Site,
  Span,
  Spans,
  StableTop,
  StageRecord,
  Step,
  StoredResults,
  StudyResults,
  Tap,
  Target,
  Tokenizer,
  Trial,
  TrialCounts,
  TrialRecord,
  TrialScore,
  TrialScores,
  UserError,
  UserErrorOptions,
  Verdict,
  Workload,
  WritingHead,
  addUp,
  allHeads,
  answerStart,
  badSetting,
  checkIntervention,
  checkPlugin,
  contributionTap,
  countWithin,
  createReading,
  defineAblation,
  defineBenchmark,
  defineModelAdapter,
  defineScorer,
  formatHead,
  groupBy,
  hashOf,
  isGradientTap,
  mapHeads,
  mapOutcomes,
  mean,
  meanOverSteps,
  needleAndTotal,
  needleContrast,
  needleTerms,
  parseHead,
  positionsIn,
  positionsOf,
  questionStart,
  range,
  rankHeads,
  reduceKeys,
  serves,
  shiftSpan,
  shuffled,
  spansContain,
  spellAlike,
  sum,
  userError,
  visibleKeys,
  z,
};
