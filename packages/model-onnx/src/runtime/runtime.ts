import { setImmediate } from 'node:timers/promises';
import { Environment, type Session, type Tensor } from '../native/environment';
import { Graph } from './graph';
import { packsWeights } from './packing';
import type { Provider } from './providers';
import { Scratch } from './scratch';
import { Staging } from './staging';

export type { Tensor };

const BLOCK_MS = 20;

/** A graph that is ready to run. It fills the outputs, whose shapes must be exact. */
export type Program<Out extends string> = (
  feeds: Record<string, Tensor>,
  outputs: Record<Out, Tensor>,
) => Promise<void>;

interface Loading {
  /** Whether weights are resident, as they are by default, or streamed. */
  resident?: boolean;
  onDemand?: boolean;
}

export interface Runtime {
  version: string;
  provider: Provider;
  scratch: Scratch;
  /** Scratch for an output of this shape. */
  output(...shape: number[]): Tensor;
  /** Prepares a graph. Its first call loads the weights; on the CPU, also those of the other programs with the same `onDemand`. */
  program<Out extends string>(build: (graph: Graph) => Record<Out, string>, loading?: Loading): Program<Out>;
  /** Lets timers and signals run, if programs have blocked the thread for long. */
  pause(): Promise<void>;
  close(): Promise<void>;
}

export function startRuntime(provider: Provider, threads: number): Runtime {
  const environment = new Environment(threads);
  const scratch = new Scratch();
  let packs: Promise<boolean> | undefined;
  const canReuse = (): Promise<boolean> => (packs ??= packsWeights(provider, createSession));
  const staged = { always: new Staging(threads, canReuse), onDemand: new Staging(threads, canReuse) };

  function createSession(
    graph: Graph,
    outputs: string[],
    constants: Record<string, Tensor>,
    resident = true,
  ): Promise<Session> {
    const { bytes, weightFolder } = graph.encode(outputs);
    // An operator with no GPU kernel would move to the CPU unseen. Only ArgMax and the casts of streamed weights may.
    const staysOnGpu = provider.accelerator && resident && !graph.uses('ArgMax');
    return environment.createSession(bytes, {
      inputs: graph.inputs,
      outputs,
      constants,
      provider: provider.accelerator,
      optimise: !provider.ordersSums,
      config: {
        'session.disable_prepacking': resident ? '0' : '1',
        'session.disable_cpu_ep_fallback': staysOnGpu ? '1' : '0',
        ...(weightFolder && { 'session.model_external_initializers_file_folder_path': weightFolder }),
        ...(!resident && { 'optimization.disable_specified_optimizers': 'ConstantFolding' }),
      },
    });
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
        createSession(graph, Object.values(built), constants, resident);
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
          throw provider.explain?.(error as Error) ?? error;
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
