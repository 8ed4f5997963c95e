export * from './answer-prompts';
export * from './calibration';
export * from './controls';
export { droppedKeys } from './engines';
export * from './selection';
