export { assertSameModel, modelsDiffer } from './check-fit';
export { formatHeadFile } from './head-file';
export { formatHeadSet } from './write/head-sets';
