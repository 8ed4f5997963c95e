export * from './answer-prompts';
export * from './calibration';
export * from './controls';
export * from './selection';
