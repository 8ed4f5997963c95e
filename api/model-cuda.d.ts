import { Backend, BackendSettings, Device } from "@locos/transformer";
import { ModelAdapter } from "@locos/core";
declare const cudaDevice: Device;
declare function createCudaBackend(settings?: BackendSettings): Promise<Backend>;
declare function cuda(reference: Device): ModelAdapter;
declare function inspectCuda(): CudaReport;
interface CudaReport {
  cards: {
    name: string;
    bytes: number;
  }[];
  libraries: Record<string, string>;
  problem?: string;
}
export {
  CudaReport,
  createCudaBackend,
  cuda,
  cudaDevice,
  inspectCuda,
};
