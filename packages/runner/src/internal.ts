export * from './config/layers';
export * from './config/resolve-config';
export * from './config/schema';
export * from './plugins/configure';
export * from './progress/progress';
export * from './results/formats';
export * from './run-shard';
export * from './settings';
