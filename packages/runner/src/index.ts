export { readResults } from './output/analyse-results';
export * from './output/write-report';
export { quickPreset } from './presets';
export { runStudy } from './run-study';
export type {
  AblationSettings,
  DetectionSettings,
  EvaluationSettings,
  PromptSettings,
  StudyEvent,
  StudySettings,
} from './settings';
export { configure } from './settings';
export { listTrials, openModel } from './trial-set';
