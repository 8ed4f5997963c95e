export * from './words/answer';
export * from './words/explanation';
export * from './words/summary';
