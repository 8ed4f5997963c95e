export * from './intervals';
export * from './judge';
export * from './judging/find-phrase';
export * from './judging/mentions';
export * from './rank-agreement';
export * from './replies';
export * from './significance';
