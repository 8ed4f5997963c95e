export * from './intervals';
export * from './judge';
export * from './rouge';
export { findPhrase } from './words';
