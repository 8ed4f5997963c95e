export { clustersOf } from './clusters';
export {
  assertUniqueIds,
  cellList,
  cellText,
  exactText,
  jsonCell,
  needleText,
  noteOnUnknownFields,
  oneOrMore,
  parseRow,
  short,
} from './fields';
export { findDataFiles, wordsOfPath } from './find-files';
export { type Likeness, textLikeness, tokenLikeness } from './likeness';
export { readProse } from './prose';
export { readRows } from './read-rows';
export type { Row, RowLayout } from './row';
export { splitTable } from './table';
