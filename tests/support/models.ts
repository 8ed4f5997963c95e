import { createOnnxBackend } from '@locos/model-onnx';
import { openTransformer } from '@locos/transformer';

export const openModel = (model: string, settings = {}) =>
  openTransformer({ model, createBackend: () => createOnnxBackend(1), ...settings });

export const loadModel = async (model: string, settings = {}) =>
  (await openModel(model, settings)).load({ longestSequence: 400 });

export async function runAll(model, requests, options?) {
  const outcomes = [];
  for await (const outcome of model.run(requests, options)) outcomes[outcome.index] = outcome;
  return outcomes;
}
