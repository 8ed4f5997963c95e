export * from './test-rows';
