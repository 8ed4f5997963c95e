export { bind, type Calls, result, textIn } from './bind';
export { ffi, loadLibrary } from './load';
export { activePrefixes, libraryFolders, listedIn, userPrefix } from './search';
