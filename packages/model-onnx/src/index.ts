import type { ModelAdapter } from '@locos/core';
import { deviceAdapter } from '@locos/transformer';
import { cpuDevice, webGpuDevice } from './devices';

export { createOnnxBackend } from './backend';
export { cpuDevice, webGpuDevice };

export function onnx(): ModelAdapter {
  return deviceAdapter({
    name: 'onnx',
    description: 'Hugging Face safetensors checkpoints in fp32, on the CPU or through WebGPU',
    devices: [webGpuDevice, cpuDevice],
    reference: cpuDevice,
  });
}
