import type { ModelAdapter } from '@locos/core';
import { onnx } from '@locos/model-onnx';

export const ADAPTERS: ModelAdapter[] = [onnx()];
