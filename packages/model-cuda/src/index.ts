export { createCudaBackend } from './backend';
export { cuda, cudaDevice } from './device';
export { type CudaReport, inspectCuda } from './inspect';
