import { type Model, type ModelAdapter, onnx } from 'locos';

/** Gives every study the same model, which stays loaded between them. */
export function servedBy(model: Model, adapter: ModelAdapter = onnx()): ModelAdapter {
  return { ...adapter, open: async () => ({ ...model, load: async () => ({ ...model, close: async () => {} }) }) };
}
