export { assertUniqueIds, cellList, cellText, jsonCell, needleText, oneOrMore, parseRow } from './fields';
export { findDataFiles, wordsOfPath } from './find-files';
export { readProse } from './prose';
export { readRows } from './read-rows';
export type { Row, RowKind } from './row';
