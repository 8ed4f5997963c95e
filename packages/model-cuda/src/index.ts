export { type CudaSettings, createCudaBackend } from './backend';
export { type CudaReport, inspectCuda } from './inspect';
