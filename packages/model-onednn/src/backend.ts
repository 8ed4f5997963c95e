import { availableParallelism } from 'node:os';
import { userError } from '@locos/core';
import { HOST_TRAITS, hostMemory, measureSpeed, pause, Scratch } from '@locos/host';
import { type Backend, opaque } from '@locos/transformer';
import { createAttention } from './attention';
import { createLinearBack } from './dense/linear-back';
import { createSubgraphs } from './dense/subgraph';
import { inspectOneDnn } from './inspect';
import { loadApi } from './native/api';
import { Engine } from './native/engine';
import { copy, matmul } from './native/primitives';
import { tensor } from './native/tensor';

/** A part of the key of stored results. Raise it whenever this package would give other numbers. */
const REVISION = 1;

/** The backend of the CPU in bf16. Every operation is oneDNN's, so its threads never compete with onnxruntime's. */
export async function createOneDnnBackend(threads = availableParallelism()): Promise<Backend> {
  const { library, version, amx, problem } = inspectOneDnn();
  if (!library || problem)
    throw userError(
      'unavailable',
      `The CPU cannot run in bf16. ${problem} To do without it, leave out \`precision\`.`,
      'precision',
    );
  const [engine, scratch] = [new Engine(loadApi(library), threads), new Scratch()];
  const workspace = { engine, scratch };
  return opaque({
    // With AMX, how a sum is cut can depend on the threads.
    version: `bf16 ${REVISION}, oneDNN ${version}, ${amx ? `AMX on ${threads} threads` : 'AVX-512'}`,
    device: 'cpu',
    precision: 'bf16',
    traits: HOST_TRAITS,
    memory: hostMemory(scratch),
    subgraph: createSubgraphs(workspace),
    linearBack: createLinearBack(workspace),
    attention: (shape) => createAttention(workspace, shape),
    async multiply(a, b, rows) {
      await pause();
      const [height, width] = [a.length / rows, b.length / rows];
      // Given a transposed left side, oneDNN would share each sum between threads.
      const left = tensor(new Float32Array(a.length), [height, rows]);
      copy(engine, left, tensor(a, left.dims, [1, height]));
      const product = tensor(new Float32Array(height * width), [height, width]);
      matmul(engine, product, left, tensor(b, [rows, width]));
      return product.values;
    },
    measureSpeed: () =>
      measureSpeed((size) => {
        const x = tensor(new Uint16Array(size ** 2).fill(0x3f80), [size, size]);
        matmul(engine, tensor(new Float32Array(size ** 2), x.dims), x, x);
      }),
    async close() {
      engine.close();
      scratch.clear();
    },
  });
}
