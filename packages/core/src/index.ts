export { z } from 'zod';
export type {
  Agreement,
  Analysis,
  DamageContrast,
  Dissociation,
  Overlap,
  RankingAnalysis,
  StudyResults,
} from './analysis';
export type { CacheSaving } from './cache-savings';
export { checkPlugin } from './check-plugin';
export { type AblationContext, type AblationEngine, defineAblation, questionStart } from './contracts/ablation';
export {
  type Benchmark,
  type BenchmarkRole,
  defineBenchmark,
  type Filler,
  type Item,
  type Judgement,
  type LoadSettings,
  type Side,
  type Spans,
  type Trial,
  type Verdict,
} from './contracts/benchmark';
export {
  type Blocking,
  type Continuation,
  type DownloadProgress,
  defineModelAdapter,
  type Intervention,
  type Model,
  type ModelAdapter,
  type ModelHandle,
  type ModelOutline,
  type ModelSettings,
  type ModelShape,
  type Outcome,
  type Precision,
  type Replacement,
  type Request,
  type RunOptions,
  type Sampling,
  type Step,
  serves,
  visibleKeys,
  type Workload,
} from './contracts/model';
export { CONTRACT_VERSION, type Definition, type Plugin } from './contracts/plugin';
export {
  defineScorer,
  type ObservingScorer,
  type PreparationContext,
  type ProbingScorer,
  type ScoreLayout,
  type Scorer,
  type ScoringContext,
  type TrialScore,
} from './contracts/scorer';
export {
  ACTIVATION_SITES,
  type ActivationGradientTap,
  type ActivationSite,
  type ActivationTap,
  ALL_SITES,
  BASIC_SITES,
  type ContributionTap,
  createReading,
  type EffectTap,
  type GradientTap,
  isGradientTap,
  type KeyGradientTap,
  type KeyReduction,
  MOST_GRADIENT_POSITIONS,
  meanOverSteps,
  type PatternTap,
  type Prediction,
  type Reading,
  type ReadingShape,
  reduceKeys,
  SITES,
  type Site,
  type Tap,
  type Target,
} from './contracts/tap';
export {
  answerStart,
  type Encoding,
  type FramedPrompt,
  type Message,
  spellAlike,
  type Tokenizer,
} from './contracts/tokenizer';
export type { AblatedAnswer, ContextToken, Explanation, Shading, WritingHead } from './explanation';
export type { Grouping } from './head-scores';
export {
  allHeads,
  formatHead,
  type Head,
  type HeadGrid,
  type HeadMatrix,
  mapHeads,
  parseHead,
  rankHeads,
} from './heads';
export { contributionTap, NEEDLE_TERMS, needleAndTotal, needleContrast, needleTerms } from './needle-contrast';
export { checkIntervention, mapOutcomes, positionsOf } from './requests';
export type {
  AblationRow,
  CommandRecord,
  Control,
  DetectionRecord,
  Estimate,
  EvaluationRecord,
  ExperimentRecord,
  Generation,
  HeadScore,
  MinimalSearch,
  PairedTest,
  PassCell,
  RankingSource,
  RowKind,
  RowLabels,
  RunRecord,
  StableTop,
  StageRecord,
  StoredResults,
  TrialCounts,
  TrialRecord,
  TrialScores,
} from './results';
export { addUp, groupBy, mean, range, sum } from './support/collections';
export { badSetting, type ErrorCode, UserError, type UserErrorOptions, userError } from './support/errors';
export { hashOf, shuffled } from './support/hash';
export { countWithin, positionsIn, type Span, shiftSpan, spansContain } from './support/span';
