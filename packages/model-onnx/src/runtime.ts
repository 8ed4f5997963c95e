import { setImmediate } from 'node:timers/promises';
import { UserError } from '@locos/core';
import { Graph } from './graph';
import { Environment, type Session, type Tensor } from './native/environment';
import type { Provider } from './providers';
import { Scratch } from './scratch';
import { Staging } from './staging';

export type { Tensor };

const BLOCK_MS = 20;

/** Fills the outputs, whose shapes must be exact. */
export type Program<Out extends string> = (
  feeds: Record<string, Tensor>,
  outputs: Record<Out, Tensor>,
) => Promise<void>;

interface Loading {
  /** Whether weights are held, as they are by default, or read at each call. */
  resident?: boolean;
  onDemand?: boolean;
}

export interface Runtime {
  version: string;
  provider: Provider;
  scratch: Scratch;
  /** Scratch for an output of this shape. */
  output(...shape: number[]): Tensor;
  /** The first call loads the weights; on the CPU, also those of the other programs with the same `onDemand`. */
  program<Out extends string>(build: (graph: Graph) => Record<Out, string>, loading?: Loading): Program<Out>;
  /** Programs block the thread. This lets timers and signals run, if they have waited for long. */
  pause(): Promise<void>;
  close(): Promise<void>;
}

export function startRuntime(provider: Provider, threads: number): Runtime {
  const environment = new Environment(threads);
  const scratch = new Scratch();
  const staged = { always: new Staging(threads), onDemand: new Staging(threads) };

  function createSession(
    graph: Graph,
    outputs: string[],
    resident: boolean,
    constants: Record<string, Tensor>,
  ): Promise<Session> {
    const { bytes, weightFolder } = graph.encode(outputs);
    // An operator with no GPU kernel would move to the CPU unseen. Only ArgMax and the casts of streamed weights may.
    const staysOnGpu = provider.name !== 'cpu' && resident && !graph.uses('ArgMax');
    return environment.createSession(bytes, {
      inputs: graph.inputs,
      outputs,
      constants,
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
    program<Out extends string>(
      build: (graph: Graph) => Record<Out, string>,
      { resident = true, onDemand }: Loading = {},
    ): Program<Out> {
      const graph = new Graph(provider);
      const built = build(graph);
      const names = Object.keys(built) as Out[];
      const create = (constants = {}): Promise<Session> =>
        createSession(graph, Object.values(built), resident, constants);
      const open =
        graph.supplied.length > 0 ? staged[onDemand ? 'onDemand' : 'always'].add(graph.supplied, create) : create;
      let session: Promise<Session> | undefined;
      return async (feeds, outputs) => {
        try {
          session ??= open();
          (await session)(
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
    async close() {
      await environment.close();
      scratch.clear();
    },
  };
}
