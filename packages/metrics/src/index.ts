export * from './intervals';
export * from './judge';
export { findPhrase } from './judging/find-phrase';
export { findMentions, type Mention } from './judging/mentions';
export * from './rank-agreement';
export { type RougeScore, rouge1, rougeL } from './rouge';
export * from './significance';
