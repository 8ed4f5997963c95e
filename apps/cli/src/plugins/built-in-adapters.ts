import type { ModelAdapter } from '@locos/core';
import { cuda, cudaDevice } from '@locos/model-cuda';
import { withBf16 } from '@locos/model-onednn';
import { cpuDevice, onnx, webGpuDevice } from '@locos/model-onnx';
import { type Device, deviceAdapter } from '@locos/transformer';

/** Fastest first. */
export const GPUS: Device[] = [cudaDevice, webGpuDevice];

export const CPU: Device = withBf16(cpuDevice);

export function auto(): ModelAdapter {
  return deviceAdapter({
    name: 'auto',
    description: 'Hugging Face safetensors checkpoints on any device: CUDA, WebGPU or the CPU',
    devices: [...GPUS, CPU],
    reference: CPU,
  });
}

export const ADAPTERS: ModelAdapter[] = [auto(), onnx(), cuda(cpuDevice)];
