import type { ModelAdapter } from '@locos/core';
import { type Device, deviceAdapter } from '@locos/transformer';
import { createCudaBackend } from './backend';
import { inspectCuda } from './inspect';

export const cudaDevice: Device = {
  name: 'cuda',
  precisions: ['bf16', 'fp32'],
  gpu: true,
  ownMemory: true,
  numbered: true,
  inspect() {
    const { cards, problem } = inspectCuda();
    return { hardware: cards.map(({ name }) => name), problem };
  },
  createBackend: createCudaBackend,
};

/** The adapter for NVIDIA cards alone. `reference` is the CPU that a card must match, such as `cpuDevice` of `@locos/model-onnx`. */
export function cuda(reference: Device): ModelAdapter {
  return deviceAdapter({
    name: 'cuda',
    description: 'Hugging Face safetensors checkpoints in bf16 or fp32, on NVIDIA cards',
    devices: [cudaDevice],
    reference,
  });
}
