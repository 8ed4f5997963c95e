export { overrideConfig } from './config/layers';
export { DEFAULT_MODEL, pick, resolveModel } from './config/resolve-config';
export { parseConfig } from './config/schema';
export { assertOptionsUsed, configure } from './plugins/configure';
export { timeProgress } from './progress';
export { planShards, type ShardEstimate } from './run-shard';
export { pluginsOf } from './settings';
