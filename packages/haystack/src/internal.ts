export { balanceGroups, interleave } from './order';
export { MAX_TRIALS } from './plan-trials';
export { ANSWER_TOKENS, askAbout, askingOptions, BEGUN_ANSWER, flagOption, poseQuestion } from './pose-question';
