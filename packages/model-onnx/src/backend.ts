import { availableParallelism } from 'node:os';
import { type Backend, opaque } from '@locos/transformer';
import { createAttention } from './attention';
import { hostMemory } from './memory';
import { CPU, type Provider } from './runtime/providers';
import { Runtime } from './runtime/runtime';
import { createSubgraph } from './subgraph';
import { TRAITS } from './traits';

const TRIAL_SIZE = 768;

async function measureSpeed(multiply: Backend['multiply']): Promise<number> {
  const x = new Float32Array(TRIAL_SIZE ** 2).fill(1);
  let fastest = Infinity;
  for (let attempt = 0; attempt < 4; attempt++) {
    const started = performance.now();
    await multiply(x, x, TRIAL_SIZE);
    fastest = Math.min(fastest, (performance.now() - started) / 1000);
  }
  return (2 * TRIAL_SIZE ** 3) / fastest;
}

export async function createBackendOn(provider: Provider, threads = availableParallelism()): Promise<Backend> {
  const runtime = new Runtime(provider, threads);
  const product = runtime.program((graph) => ({
    values: graph.node('Gemm', [graph.input('a'), graph.input('b')], { transA: 1 }),
  }));
  const multiply: Backend['multiply'] = async (a, b, rows) => {
    await runtime.pause();
    const [height, width] = [a.length / rows, b.length / rows];
    const values = new Float32Array(height * width);
    await product({ a: [a, [rows, height]], b: [b, [rows, width]] }, { values: [values, [height, width]] });
    return values;
  };
  return opaque({
    version: `onnxruntime ${runtime.environment.version}`,
    device: provider.device,
    precision: 'fp32',
    traits: TRAITS,
    memory: hostMemory(runtime.scratch),
    subgraph: (definition, resident) => createSubgraph(runtime, definition, resident),
    attention: (shape) => createAttention(runtime, shape),
    multiply,
    measureSpeed: () => measureSpeed(multiply),
    close: () => runtime.close(),
  });
}

/** The backend of the CPU. */
export function createOnnxBackend(threads?: number): Promise<Backend> {
  return createBackendOn(CPU, threads);
}
