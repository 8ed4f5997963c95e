import { Backend, Device } from "@locos/transformer";
import { ModelAdapter } from "@locos/core";
declare const cpuDevice: Device;
declare const webGpuDevice: Device;
declare function createOnnxBackend(threads?: number): Promise<Backend>;
declare function onnx(): ModelAdapter;
export {
  cpuDevice,
  createOnnxBackend,
  onnx,
  webGpuDevice,
};
