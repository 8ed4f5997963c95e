export { compose } from './compose';
export type { PlannedTrial } from './encode-item';
export { type Grid, resolveGrid } from './grid';
export { planTrials, type TrialPlan, type TrialSettings } from './plan-trials';
export { takeSide } from './split';
