import { createCudaBackend } from '@locos/model-cuda';
import { createOneDnnBackend, inspectOneDnn } from '@locos/model-onednn';
import { createOnnxBackend } from '@locos/model-onnx';
import { openTransformer } from '@locos/transformer';

export const onCuda = process.env.LOCOS_TEST_DEVICE === 'cuda';

const oneDnn = inspectOneDnn();
/** Why the tests of bf16 on the CPU are skipped. They never are where a library is named for a processor that suits. */
export const noBf16 = oneDnn.instructions && process.env.LOCOS_ONEDNN ? undefined : oneDnn.problem;

export const inBf16 = (threads = 1) => ({ createBackend: () => createOneDnnBackend(threads) });

/** With LOCOS_TEST_DEVICE=cuda, the tests of the scheduler and of parity run on the card, in fp32. */
export const createTestBackend = () => (onCuda ? createCudaBackend({ precision: 'fp32' }) : createOnnxBackend(1));

export const openModel = (model: string, settings = {}) =>
  openTransformer({ model, createBackend: createTestBackend, ...settings });

export const loadModel = async (model: string, settings = {}) =>
  (await openModel(model, settings)).load({ longestSequence: 400 });

export async function runAll(model, requests, options?) {
  const outcomes = [];
  for await (const outcome of model.run(requests, options)) outcomes[outcome.index] = outcome;
  return outcomes;
}
