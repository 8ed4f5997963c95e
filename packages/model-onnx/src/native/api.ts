// onnxruntime's C API, on the library that onnxruntime-node ships. That package's own binding gives each session its
// own threads and copies every output into new memory, which together cost a third of the speed.
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { isMainThread } from 'node:worker_threads';
import { userError } from '@locos/core';
import { mapValues } from '@locos/core/internal';
import { type Calls, ffi, loadLibrary } from '@locos/native';

const LIBRARIES: Record<string, string> = { darwin: 'libonnxruntime.1.dylib', win32: 'onnxruntime.dll' };
const API_VERSION = 24;

const HANDLE = 'uintptr_t';
const POINTER = 'void *';

type Entry = [place: number, ...parameters: string[]];

/** Each function's place in `OrtApi`, which only ever grows at its end, and its parameters. */
const CHECKED = {
  CreateEnv: [3, 'int', 'str', POINTER],
  CreateSessionFromArray: [8, HANDLE, POINTER, 'size_t', HANDLE, POINTER],
  Run: [9, HANDLE, HANDLE, 'const char **', POINTER, 'size_t', 'const char **', 'size_t', POINTER],
  CreateSessionOptions: [10, POINTER],
  DisableMemPattern: [17, HANDLE],
  SetSessionLogSeverityLevel: [22, HANDLE, 'int'],
  SetSessionGraphOptimizationLevel: [23, HANDLE, 'int'],
  SetIntraOpNumThreads: [24, HANDLE, 'int'],
  CreateTensorWithDataAsOrtValue: [49, HANDLE, POINTER, 'size_t', 'int64_t *', 'size_t', 'int', POINTER],
  CreateCpuMemoryInfo: [69, 'int', 'int', POINTER],
  CreateEnvWithGlobalThreadPools: [119, 'int', 'str', HANDLE, POINTER],
  DisablePerSessionThreads: [120, HANDLE],
  CreateThreadingOptions: [121, POINTER],
  AddSessionConfigEntry: [130, HANDLE, 'str', 'str'],
  CreateAndRegisterAllocator: [144, HANDLE, HANDLE, HANDLE],
  SetGlobalIntraOpNumThreads: [147, HANDLE, 'int'],
  SetGlobalInterOpNumThreads: [148, HANDLE, 'int'],
  AddInitializer: [150, HANDLE, 'str', HANDLE],
  SessionOptionsAppendExecutionProvider: [216, HANDLE, 'str', POINTER, POINTER, 'size_t'],
} satisfies Record<string, Entry>;

const RELEASES = {
  Env: 92,
  Status: 93,
  MemoryInfo: 94,
  Session: 95,
  Value: 96,
  SessionOptions: 100,
  ThreadingOptions: 122,
};
const GET_ERROR_MESSAGE = 2;

export interface Api extends Calls<keyof typeof CHECKED> {
  version: string;
  /** `CreateSessionFromArray` on another thread. */
  createSessionAside(...args: unknown[]): Promise<void>;
  release: Record<keyof typeof RELEASES, (handle: number) => void>;
}

function libraryPath(): string {
  const root = dirname(createRequire(import.meta.url).resolve('onnxruntime-node/package.json'));
  return join(
    root,
    'bin/napi-v6',
    process.platform,
    process.arch,
    LIBRARIES[process.platform] ?? 'libonnxruntime.so.1',
  );
}

function bindApi(): Api {
  const { decode, proto } = ffi();
  const functionAt = (table: bigint, returns: string, [place, ...parameters]: Entry) =>
    decode(decode(table, place * 8, POINTER), proto(returns, parameters));
  const base = loadLibrary(libraryPath()).func('void *OrtGetApiBase()')();
  const table = functionAt(base, POINTER, [0, 'uint32_t'])(API_VERSION);
  const messageOf = functionAt(table, 'str', [GET_ERROR_MESSAGE, HANDLE]);
  const release = mapValues(RELEASES, (place) => functionAt(table, 'void', [place, HANDLE]));
  const check = (status: number): void => {
    if (!status) return;
    const error = new Error(messageOf(status));
    release.Status(status);
    throw error;
  };
  const checked = mapValues<keyof typeof CHECKED, Entry, Api['Run']>(CHECKED, (entry) => {
    const call = functionAt(table, HANDLE, entry);
    return (...args) => check(call(...args));
  });
  const aside = promisify(functionAt(table, HANDLE, CHECKED.CreateSessionFromArray).async);
  return {
    ...checked,
    createSessionAside: (...args) => aside(...args).then(check),
    release,
    version: functionAt(base, 'str', [1])(),
  };
}

let api: Api | undefined;

export function loadApi(): Api {
  // Read once, when the library starts; without it onnxruntime reports usage to Microsoft.
  if (isMainThread) process.env.ORT_DISABLE_TELEMETRY = '1';
  if (process.env.ORT_DISABLE_TELEMETRY !== '1') {
    throw userError(
      'unsupported',
      "A worker thread cannot turn off onnxruntime's telemetry. Start Node with ORT_DISABLE_TELEMETRY=1.",
    );
  }
  api ??= bindApi();
  return api;
}
