export * from './analyse';
export * from './test-rows';
