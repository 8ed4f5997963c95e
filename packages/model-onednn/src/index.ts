export { createOneDnnBackend } from './backend';
export { withBf16 } from './device';
export { inspectOneDnn, type OneDnnReport } from './inspect';
