export { checkName } from './check-plugin';
export { VERDICTS } from './contracts/benchmark';
export { PRECISIONS } from './contracts/model';
export { watchFor } from './contracts/scorer';
export { decodedSpans } from './contracts/tokenizer';
export { averageRanks, foldIntoGroups, kvGroupOf } from './head-scores';
export { assertHeadsExist } from './heads';
export { metricOf } from './metrics';
export { continuationOf } from './requests';
export { CONTROLS, experimentsOf, RESERVED_NAMES, RESULT_FORMAT, ROW_KINDS, rankingName, rowKey } from './results';
export {
  addInto,
  chunks,
  chunksBySize,
  commonPrefixLength,
  compareTokens,
  concatRows,
  getOrCreate,
  largest,
  mapValues,
  runsOf,
  unique,
} from './support/collections';
export { errorCode } from './support/errors';
export {
  assertFileSize,
  checkFile,
  checkNesting,
  encodingOf,
  explainFileError,
  parseJson,
  parseJsonLines,
  readJsonFile,
  readTextFile,
  validate,
} from './support/files';
export { withLock } from './support/lock';
export { decimal, percent } from './support/numbers';
export { bytesIn, type FileContent, OutputFolder } from './support/output-folder';
export { bytesOf, isDraft, writeWhole } from './support/write-whole';
