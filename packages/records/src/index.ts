export { assertUniqueIds, cellList, cellText, jsonCell, oneOrMore, parseRow } from './fields';
export { findDataFiles, listFiles, wordsOfPath } from './find-files';
export { readRows } from './read-rows';
export { MAX_ROWS, type Row, type RowKind } from './row';
