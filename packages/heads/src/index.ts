export { type AlignedSources, alignSources } from './align';
export { queryHeadsOf } from './check-fit';
export type { HeadFile, KnownShape } from './head-file';
export { readHeadFile } from './read/read-head-file';
export { openSource, type Source } from './source';
export type { ExportOptions } from './write/export';
export { exportHeads, type HeadFormat } from './write/export-heads';
export { saveFiles } from './write/save-files';
