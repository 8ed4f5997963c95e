import { defineModelAdapter, type ModelAdapter } from '@locos/core';
import { openTransformer } from '@locos/transformer';
import { createOnnxBackend } from './backend';

export { createOnnxBackend };

export function onnx(): ModelAdapter {
  return defineModelAdapter({
    name: 'onnx',
    description: 'Hugging Face safetensors checkpoints in fp32 on the CPU, through onnxruntime',
    open: (settings) => openTransformer({ ...settings, createBackend: () => createOnnxBackend(settings.threads) }),
  });
}
