import { isMainThread } from 'node:worker_threads';
import { result } from '@locos/native';
import { type Api, loadApi } from './api';

const LOG_ERRORS = 3;
const ARENA = 1;
const [FLOAT_TENSOR, BFLOAT16_TENSOR] = [1, 16];

/** An array, and the shape that a graph is to see it in. Halves are bf16. */
export type Tensor<Values = Float32Array | Uint16Array> = [values: Values, shape: number[]];

export interface SessionSettings {
  inputs: string[];
  outputs: string[];
  /**
   * Values for the graph's constants of these names, which are not copied: each must outlive the session, unless
   * `packsWeights` holds. A session that has any is created on another thread.
   */
  constants: Record<string, Tensor>;
  /** An execution provider to put before the CPU's. */
  provider?: string;
  /** Whether the runtime may rewrite the graph. */
  optimise: boolean;
  config: Record<string, string>;
}

/** Runs a graph, which reads the inputs and writes the outputs where they lie. */
export type Session = (inputs: Tensor[], outputs: (Tensor | undefined)[]) => void;

/** The process's one pool of threads, which is sized by whoever opens it first. */
const pool = { users: 0, threads: 0 };

/** Opens the process's one environment. One that is open already stays as it is. */
function openEnvironment(api: Api, poolThreads: number): number {
  if (poolThreads === 0) return result((into) => api.CreateEnv(LOG_ERRORS, 'locos', into));
  const options = result((into) => api.CreateThreadingOptions(into));
  api.SetGlobalIntraOpNumThreads(options, poolThreads);
  api.SetGlobalInterOpNumThreads(options, 1);
  const handle = result((into) => api.CreateEnvWithGlobalThreadPools(LOG_ERRORS, 'locos', options, into));
  api.release.ThreadingOptions(options);
  return handle;
}

/** Sessions that share their threads and their working memory. */
export class Environment {
  private readonly api = loadApi();
  readonly version = this.api.version;
  private readonly sessions: Promise<number>[] = [];
  private readonly handle: number;
  private readonly hostMemory: number;
  private closed = false;

  constructor(private readonly threads: number) {
    const { api } = this;
    // Worker threads compute side by side, so each keeps to threads of its own.
    if (pool.users++ === 0) pool.threads = isMainThread && threads > 1 ? threads : 0;
    this.handle = openEnvironment(api, pool.threads);
    this.hostMemory = result((into) => api.CreateCpuMemoryInfo(ARENA, 0, into));
    try {
      api.CreateAndRegisterAllocator(this.handle, this.hostMemory, 0);
    } catch (error) {
      if (!String(error).includes('already been registered')) throw error;
    }
  }

  /** Fills `handles` with values of the runtime's that point at the tensors' arrays. */
  private wrap(tensors: Tensor[], handles: BigUint64Array): void {
    const { api, hostMemory } = this;
    tensors.forEach(([array, shape], index) => {
      const into = handles.subarray(index);
      const type = array instanceof Float32Array ? FLOAT_TENSOR : BFLOAT16_TENSOR;
      api.CreateTensorWithDataAsOrtValue(hostMemory, array, array.byteLength, shape, shape.length, type, into);
    });
  }

  /** Releases the handles. Naming the tensors here also keeps the collector from them while the runtime has their addresses. */
  private unwrap(tensors: Tensor[], handles: BigUint64Array): void {
    for (const index of tensors.keys()) this.api.release.Value(Number(handles[index]));
    handles.fill(0n);
  }

  private async load(model: Uint8Array, settings: SessionSettings): Promise<number> {
    const { api, threads } = this;
    const shared = threads === pool.threads;
    const options = result((into) => api.CreateSessionOptions(into));
    const names = Object.keys(settings.constants);
    const constants = new BigUint64Array(names.length);
    try {
      this.wrap(Object.values(settings.constants), constants);
      for (const [index, name] of names.entries()) api.AddInitializer(options, name, Number(constants[index]));
      api.SetSessionLogSeverityLevel(options, LOG_ERRORS);
      api.DisableMemPattern(options);
      if (!settings.optimise) api.SetSessionGraphOptimizationLevel(options, 0);
      if (shared) api.DisablePerSessionThreads(options);
      else api.SetIntraOpNumThreads(options, threads);
      const config = {
        'session.use_env_allocators': '1',
        'session.use_device_allocator_for_initializers': '1',
        // A session's own threads must not go on spinning while the next one runs.
        'session.force_spinning_stop': shared ? '0' : '1',
        ...settings.config,
      };
      for (const [key, value] of Object.entries(config)) api.AddSessionConfigEntry(options, key, value);
      if (settings.provider) api.SessionOptionsAppendExecutionProvider(options, settings.provider, null, null, 0);
      const create = names.length > 0 ? api.createSessionAside : api.CreateSessionFromArray;
      const session = new BigUint64Array(1);
      await create(this.handle, model, model.length, options, session);
      return Number(session[0]);
    } catch (error) {
      // A worker thread or onnxruntime-node had opened the environment, with no pool.
      if (!shared || !String(error).includes('CreateEnvWithGlobalThreadPools')) throw error;
      pool.threads = 0;
      return this.load(model, settings);
    } finally {
      api.release.SessionOptions(options);
      this.unwrap(Object.values(settings.constants), constants);
    }
  }

  private assertOpen(): void {
    if (this.closed) throw new Error('The model has been closed.');
  }

  async createSession(model: Uint8Array, settings: SessionSettings): Promise<Session> {
    this.assertOpen();
    const { api } = this;
    const loading = this.load(model, settings);
    this.sessions.push(loading);
    const session = await loading;
    const { inputs: inputNames, outputs: outputNames } = settings;
    const values = new BigUint64Array(inputNames.length + outputNames.length);
    const outputValues = values.subarray(inputNames.length);
    return (inputs, outputs) => {
      this.assertOpen();
      const wanted = outputNames.filter((_, index) => outputs[index]);
      const tensors = [...inputs, ...outputs.filter((output) => output !== undefined)];
      try {
        this.wrap(tensors, values);
        api.Run(session, 0, inputNames, values, inputs.length, wanted, wanted.length, outputValues);
      } finally {
        this.unwrap(tensors, values);
      }
    };
  }

  /** Waits for sessions that are being created, since they use the environment. */
  async close(): Promise<void> {
    if (this.closed) return;
    this.closed = true;
    const { release } = this.api;
    for (const session of await Promise.allSettled(this.sessions))
      if (session.status === 'fulfilled') release.Session(session.value);
    release.MemoryInfo(this.hostMemory);
    release.Env(this.handle);
    pool.users--;
  }
}
