export * from './analyse';
export * from './between-models';
export * from './test-rows';
