export { type PluginLists, resolveConfig, type StudyPart } from './config/resolve-config';
export type { ExperimentConfig, StudyConfig } from './config/schema';
export { listTrials } from './list-trials';
export { mergeShards } from './merge-shards';
export { openModel } from './plugins/open-model';
export { readResults } from './results/analyse-results';
export { writeComparison, writeReport } from './results/write-report';
export { type Round, runShard } from './run-shard';
export { runStudy } from './run-study';
export type {
  AblationSettings,
  ConsensusSettings,
  DetectionSettings,
  EvaluationSettings,
  Experiment,
  ModelChoice,
  OptionsByPlugin,
  PromptSettings,
  PromptShape,
  StudyEvent,
  StudySettings,
} from './settings';
export type { Shard } from './shards/shares';
