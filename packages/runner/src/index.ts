export { writeReport } from './output/publish';
export { readResults } from './output/read-results';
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
export { listTrials } from './trial-set';
