import { isMainThread } from 'node:worker_threads';
import { mapValues, UserError } from '@locos/core';
import type { InferenceSession } from 'onnxruntime-node';
import { Graph } from './graph';
import type { Provider } from './providers';

export type Feed = [values: Float32Array, shape: number[]];
export type Program<Out extends string> = (feeds: Record<string, Feed>) => Promise<Record<Out, Float32Array>>;

export interface Runtime {
  version: string;
  provider: Provider;
  /** The graph is built, and its weights loaded, at the first call. */
  program<Out extends string>(build: (graph: Graph) => Record<Out, string>, resident?: boolean): Program<Out>;
  close(): Promise<void>;
}

export async function startRuntime(provider: Provider, threads: number): Promise<Runtime> {
  // Read once, when the native library starts; without it onnxruntime reports usage to Microsoft.
  if (isMainThread) process.env.ORT_DISABLE_TELEMETRY = '1';
  if (process.env.ORT_DISABLE_TELEMETRY !== '1') {
    throw new UserError(
      "A worker thread cannot turn off onnxruntime's telemetry. Start Node with ORT_DISABLE_TELEMETRY=1.",
    );
  }
  const { InferenceSession, Tensor, env } = await import('onnxruntime-node');
  const sessions: InferenceSession[] = [];

  async function createSession(graph: Graph, outputs: string[], resident: boolean): Promise<InferenceSession> {
    const { bytes, weightFolder } = graph.encode(outputs);
    // An operator with no GPU kernel would move to the CPU unseen. Only ArgMax and the casts of streamed weights may.
    const staysOnGpu = provider.name !== 'cpu' && resident && !graph.uses('ArgMax');
    const session = await InferenceSession.create(bytes, {
      executionProviders: [provider.name],
      intraOpNumThreads: threads,
      logSeverityLevel: 3,
      // An arena keeps its session's largest activations. That halves the time of attention, whose few sessions
      // serve every layer, and would gain nothing for its memory in the sessions of each layer.
      enableCpuMemArena: weightFolder === undefined,
      enableMemPattern: false,
      extra: {
        session: {
          // Each session has its own threads, which must not go on spinning while the next one runs.
          force_spinning_stop: '1',
          disable_prepacking: resident ? '0' : '1',
          disable_cpu_ep_fallback: staysOnGpu ? '1' : '0',
          ...(weightFolder && { model_external_initializers_file_folder_path: weightFolder }),
        },
        ...(!resident && { optimization: { disable_specified_optimizers: 'ConstantFolding' } }),
      },
    });
    sessions.push(session);
    return session;
  }

  /** The CPU fails only through a bug, but a GPU also when its memory is full or its driver gives up. */
  function explainFailure(cause: Error): never {
    if (provider.name === 'cpu') throw cause;
    if (cause.message.includes('Failed to get a WebGPU adapter')) {
      throw new UserError("WebGPU finds no GPU. Install the GPU's driver: on Linux, its Vulkan driver and libvulkan1.");
    }
    const advice = 'If its memory is full, lower --memory; --device cpu does without it.';
    throw new UserError(`The GPU failed under WebGPU. ${advice}\n${cause.message.trim()}`, { cause });
  }

  return {
    version: `onnxruntime ${env.versions.node}`,
    provider,
    program(build, resident = true) {
      let compiled: { names: ReturnType<typeof build>; session: Promise<InferenceSession> } | undefined;
      return async (feeds) => {
        if (!compiled) {
          const graph = new Graph(provider);
          const names = build(graph);
          compiled = { names, session: createSession(graph, Object.values(names), resident) };
        }
        const tensors = mapValues(feeds, ([values, shape]) => new Tensor('float32', values, shape));
        const results = await compiled.session.then((session) => session.run(tensors)).catch(explainFailure);
        return mapValues(compiled.names, (name) => results[name].data as Float32Array);
      };
    },
    async close() {
      await Promise.all(sessions.splice(0).map((session) => session.release()));
    },
  };
}
