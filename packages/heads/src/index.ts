export * from './align';
export { assertSameGrid, assertSameModel, modelsDiffer, queryHeadsOf } from './check-fit';
export { formatHeadFile, type HeadFile, type KnownShape } from './head-file';
export { readHeadFile } from './read/read-head-file';
export { openSource, type Source } from './source';
export type { ExportOptions } from './write/export';
export * from './write/export-heads';
export { formatHeadSet } from './write/head-sets';
export * from './write/save-files';
