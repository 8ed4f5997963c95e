import { availableParallelism } from 'node:os';
import { HOST_TRAITS, hostMemory, measureSpeed, pause } from '@locos/host';
import { type Backend, opaque } from '@locos/transformer';
import { createAttention } from './attention';
import { createLinearBack } from './linear-back';
import { CPU, type Provider } from './runtime/providers';
import { Runtime } from './runtime/runtime';
import { createSubgraph } from './subgraph';

export async function createBackendOn(provider: Provider, threads = availableParallelism()): Promise<Backend> {
  const runtime = new Runtime(provider, threads);
  const product = runtime.program((graph) => ({
    values: graph.node('Gemm', [graph.input('a'), graph.input('b')], { transA: 1 }),
  }));
  const multiply: Backend['multiply'] = async (a, b, rows) => {
    await pause();
    const [height, width] = [a.length / rows, b.length / rows];
    const values = new Float32Array(height * width);
    await product({ a: [a, [rows, height]], b: [b, [rows, width]] }, { values: [values, [height, width]] });
    return values;
  };
  return opaque({
    version: `onnxruntime ${runtime.environment.version}`,
    device: provider.device,
    precision: 'fp32',
    traits: HOST_TRAITS,
    memory: hostMemory(runtime.scratch),
    subgraph: (definition, resident) => createSubgraph(runtime, definition, resident),
    linearBack: createLinearBack(runtime),
    attention: (shape) => createAttention(runtime, shape),
    multiply,
    measureSpeed: () =>
      measureSpeed((size) => {
        const x = new Float32Array(size ** 2).fill(1);
        return multiply(x, x, size);
      }),
    close: () => runtime.close(),
  });
}

/** The backend of the CPU. */
export function createOnnxBackend(threads?: number): Promise<Backend> {
  return createBackendOn(CPU, threads);
}
