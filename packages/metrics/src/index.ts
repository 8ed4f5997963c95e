export * from './intervals';
export * from './judge';
export * from './rank-agreement';
export * from './rouge';
export * from './significance';
export { findPhrase } from './words';
