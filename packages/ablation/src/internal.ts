export { type AskedPrompt, answerPrompts, type PromptAnswer } from './answer-prompts';
export { meansByHead, promptMeans } from './calibration';
export { CONTROL_RULES } from './controls';
export { layerMatchedHeads } from './selection';
