import { availableParallelism } from 'node:os';
import type { Backend } from '@locos/transformer';
import { createAttention } from './attention';
import { type Feed, type Runtime, startRuntime } from './runtime';
import { createStage } from './stage';

const TRIAL_SIZE = 768;

async function measureSpeed(runtime: Runtime): Promise<number> {
  const square = runtime.program((graph) => ({ product: graph.node('MatMul', [graph.input('x'), 'x']) }));
  const x: Feed = [new Float32Array(TRIAL_SIZE ** 2).fill(1), [TRIAL_SIZE, TRIAL_SIZE]];
  let fastest = Infinity;
  for (let attempt = 0; attempt < 4; attempt++) {
    const started = performance.now();
    await square({ x });
    fastest = Math.min(fastest, (performance.now() - started) / 1000);
  }
  return (2 * TRIAL_SIZE ** 3) / fastest;
}

export async function createOnnxBackend(threads: number = availableParallelism()): Promise<Backend> {
  const runtime = await startRuntime(threads);
  return {
    version: runtime.version,
    device: 'cpu',
    stage: (definition, resident) => createStage(runtime, definition, resident),
    attention: (shape) => createAttention(runtime, shape),
    measureSpeed: () => measureSpeed(runtime),
    close: runtime.close,
  };
}
