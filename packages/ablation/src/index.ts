export * from './answer-prompts';
export * from './calibration';
export * from './controls';
export * from './engines';
export * from './selection';
export * from './smallest-set';
