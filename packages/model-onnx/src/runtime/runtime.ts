import { Scratch } from '@locos/host';
import { readMatrix, type StoredTensor } from '@locos/transformer';
import { Environment, type Session, type Tensor } from '../native/environment';
import { Graph } from './graph';
import { packsWeights } from './packing';
import type { Provider } from './providers';
import { Staging } from './staging';

export type { Tensor };

/** A graph that is ready to run. It fills the outputs that it is given, whose shapes must be exact. */
export type Program<Out extends string> = (
  feeds: Record<string, Tensor>,
  outputs: Record<Out, Tensor | undefined>,
) => Promise<void>;

/** Graphs on one of onnxruntime's providers, and the scratch that they share. */
export class Runtime {
  readonly scratch = new Scratch();
  readonly environment: Environment;
  private readonly staging: Staging;

  constructor(
    readonly provider: Provider,
    threads: number,
  ) {
    this.environment = new Environment(threads);
    this.staging = new Staging(threads, () => packsWeights(provider, this.open.bind(this)));
  }

  private open(graph: Graph, outputs: string[], constants: Record<string, Tensor>, resident = true): Promise<Session> {
    const { accelerator, ordersSums } = this.provider;
    const { bytes, weightFolder } = graph.encode(outputs);
    // An operator with no GPU kernel would move to the CPU unseen. Only ArgMax and the casts of streamed weights may.
    const staysOnGpu = accelerator && resident && !graph.uses('ArgMax');
    return this.environment.createSession(bytes, {
      inputs: graph.inputs,
      outputs,
      constants,
      provider: accelerator,
      optimise: !ordersSums,
      config: {
        'session.disable_prepacking': resident ? '0' : '1',
        'session.disable_cpu_ep_fallback': staysOnGpu ? '1' : '0',
        ...(weightFolder && { 'session.model_external_initializers_file_folder_path': weightFolder }),
        ...(!resident && { 'optimization.disable_specified_optimizers': 'ConstantFolding' }),
      },
    });
  }

  /** Scratch for an output of this shape. */
  output(...shape: number[]): Tensor<Float32Array> {
    return [this.scratch.take(shape.reduce((a, b) => a * b)), shape];
  }

  private read(matrix: StoredTensor): Tensor {
    const tensor = this.output(...matrix.shape);
    readMatrix(matrix, tensor[0]);
    return tensor;
  }

  /** Prepares a graph. Its first call loads its weights and, on the CPU, those of all with the same `onDemand`. */
  program<Out extends string>(
    build: (graph: Graph) => Record<Out, string>,
    { resident = true, onDemand = false } = {},
  ): Program<Out> {
    const graph = new Graph(this.provider);
    const built = build(graph);
    const names = Object.keys(built) as Out[];
    const create = (constants = {}): Promise<Session> => this.open(graph, Object.values(built), constants, resident);
    const open = graph.supplied.length > 0 ? this.staging.add(graph.supplied, onDemand, create) : create;
    let session: Promise<Session> | undefined;
    return async (feeds, outputs) => {
      try {
        session ??= open();
        const run = await session;
        await this.scratch.during(() =>
          run(
            graph.inputs.map((name) => feeds[name] ?? this.read(graph.fed.get(name) as StoredTensor)),
            names.map((name) => outputs[name]),
          ),
        );
      } catch (error) {
        throw this.provider.explain?.(error as Error) ?? error;
      }
    };
  }

  async close(): Promise<void> {
    await this.environment.close();
    this.scratch.clear();
  }
}
