export * from './words/answer';
export * from './words/between-models';
export * from './words/compression';
export * from './words/explanation';
export * from './words/summary';
