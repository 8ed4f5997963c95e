export { compose } from './compose';
export type { PlannedTrial } from './encode-item';
export { type Grid, resolveGrid } from './grid';
export { balanceGroups, interleave } from './order';
export * from './plan-trials';
export {
  ANSWER_TOKENS,
  type Asking,
  askAbout,
  askingOptions,
  BEGUN_ANSWER,
  flagOption,
  poseQuestion,
} from './pose-question';
export { takeSide } from './split';
