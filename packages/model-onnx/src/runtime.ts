import { setImmediate } from 'node:timers/promises';
import { UserError } from '@locos/core';
import { Graph } from './graph';
import { Environment, type Session, type Tensor } from './native/environment';
import type { Provider } from './providers';
import { Scratch } from './scratch';
import { createStaging } from './staging';

export type { Tensor };

const BLOCK_MS = 20;

/** Fills the outputs, whose shapes must be exact. */
export type Program<Out extends string> = (feeds: Record<string, Tensor>, outputs: Record<Out, Tensor>) => void;

export interface Runtime {
  version: string;
  provider: Provider;
  scratch: Scratch;
  /** Scratch for an output of this shape. */
  output(...shape: number[]): Tensor;
  /** The graph's weights are loaded at the first call. */
  program<Out extends string>(build: (graph: Graph) => Record<Out, string>, resident?: boolean): Program<Out>;
  /** Programs block the thread. This lets timers and signals run, if they have waited for long. */
  pause(): Promise<void>;
  close(): void;
}

export function startRuntime(provider: Provider, threads: number): Runtime {
  const environment = new Environment(threads);
  const scratch = new Scratch();
  const stage = createStaging();

  function createSession(graph: Graph, outputs: string[], resident: boolean): Session {
    const { bytes, weightFolder } = graph.encode(outputs);
    // An operator with no GPU kernel would move to the CPU unseen. Only ArgMax and the casts of streamed weights may.
    const staysOnGpu = provider.name !== 'cpu' && resident && !graph.uses('ArgMax');
    return environment.createSession(bytes, {
      inputs: graph.inputs,
      outputs,
      constants: stage(graph.supplied),
      provider: provider.name === 'cpu' ? undefined : 'WebGPU',
      // On the CPU, rewriting would undo our choice of products.
      optimise: provider.name !== 'cpu',
      config: {
        'session.disable_prepacking': resident ? '0' : '1',
        'session.disable_cpu_ep_fallback': staysOnGpu ? '1' : '0',
        ...(weightFolder && { 'session.model_external_initializers_file_folder_path': weightFolder }),
        ...(!resident && { 'optimization.disable_specified_optimizers': 'ConstantFolding' }),
      },
    });
  }

  /** The CPU fails only through a bug, but a GPU also when its memory is full or its driver gives up. */
  function explainFailure(cause: Error): Error {
    if (provider.name === 'cpu') return cause;
    if (cause.message.includes('Failed to get a WebGPU adapter')) {
      return new UserError(
        "WebGPU finds no GPU. Install the GPU's driver: on Linux, its Vulkan driver and libvulkan1.",
      );
    }
    const advice = 'If its memory is full, lower --memory; --device cpu does without it.';
    return new UserError(`The GPU failed under WebGPU. ${advice}\n${cause.message.trim()}`, { cause });
  }

  let paused = performance.now();
  return {
    version: `onnxruntime ${environment.version}`,
    provider,
    scratch,
    output: (...shape) => [scratch.take(shape.reduce((a, b) => a * b)), shape],
    program<Out extends string>(build: (graph: Graph) => Record<Out, string>, resident = true): Program<Out> {
      const graph = new Graph(provider);
      const built = build(graph);
      const names = Object.keys(built) as Out[];
      let session: Session | undefined;
      return (feeds, outputs) => {
        try {
          session ??= createSession(graph, Object.values(built), resident);
          session(
            graph.inputs.map((name) => feeds[name]),
            names.map((name) => outputs[name]),
          );
        } catch (error) {
          throw explainFailure(error as Error);
        }
      };
    },
    async pause() {
      if (performance.now() - paused < BLOCK_MS) return;
      await setImmediate();
      paused = performance.now();
    },
    close() {
      environment.close();
      scratch.clear();
    },
  };
}
