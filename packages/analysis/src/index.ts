export { compareRankings, type Ranked, ranked, TOP_KS } from './agreement';
export * from './analyse';
export * from './consensus';
export * from './settling';
export * from './test-rows';
