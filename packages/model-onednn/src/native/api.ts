// The part of oneDNN's C API that we call. Handles are plain numbers.
import { mapValues } from '@locos/core/internal';
import { bind, type Calls, ffi, loadLibrary } from '@locos/native';
import { OutOfMemory } from '@locos/transformer';

const OUT_OF_MEMORY = 1;

/** Each function's parameters, without the prefix `dnnl_`. */
const PARAMETERS = {
  engine_create: 'void *, int, size_t',
  stream_create: 'void *, HANDLE, uint32_t',
  memory_desc_create_with_strides: 'void *, int, int64_t *, int, int64_t *',
  memory_desc_create_with_tag: 'void *, int, int64_t *, int, int',
  memory_desc_clone: 'void *, HANDLE',
  memory_create: 'void *, HANDLE, HANDLE, void *',
  memory_set_data_handle: 'HANDLE, void *',
  primitive_attr_create: 'void *',
  primitive_attr_set_post_ops: 'HANDLE, HANDLE',
  post_ops_create: 'void *',
  post_ops_append_sum: 'HANDLE, float, int32_t, int',
  post_ops_append_eltwise: 'HANDLE, int, float, float',
  post_ops_append_binary: 'HANDLE, int, HANDLE',
  matmul_primitive_desc_create: 'void *, HANDLE, HANDLE, HANDLE, HANDLE, HANDLE, HANDLE',
  reorder_primitive_desc_create: 'void *, HANDLE, HANDLE, HANDLE, HANDLE, HANDLE',
  binary_primitive_desc_create: 'void *, HANDLE, int, HANDLE, HANDLE, HANDLE, HANDLE',
  eltwise_forward_primitive_desc_create: 'void *, HANDLE, int, int, HANDLE, HANDLE, float, float, HANDLE',
  eltwise_backward_primitive_desc_create: 'void *, HANDLE, int, HANDLE, HANDLE, HANDLE, float, float, HANDLE, HANDLE',
  softmax_forward_primitive_desc_create: 'void *, HANDLE, int, int, HANDLE, HANDLE, int, HANDLE',
  reduction_primitive_desc_create: 'void *, HANDLE, int, HANDLE, HANDLE, float, float, HANDLE',
  layer_normalization_forward_primitive_desc_create:
    'void *, HANDLE, int, HANDLE, HANDLE, HANDLE, float, uint32_t, HANDLE',
  primitive_create: 'void *, HANDLE',
  primitive_execute: 'HANDLE, HANDLE, int, void *',
  engine_destroy: 'HANDLE',
  stream_destroy: 'HANDLE',
  memory_desc_destroy: 'HANDLE',
  memory_destroy: 'HANDLE',
  primitive_attr_destroy: 'HANDLE',
  post_ops_destroy: 'HANDLE',
  primitive_desc_destroy: 'HANDLE',
  primitive_destroy: 'HANDLE',
};

export interface Api extends Calls<keyof typeof PARAMETERS> {
  primitive_desc_query_md(primitive: number, what: number, index: number): number;
  memory_desc_get_size(description: number): number;
  /** Sets the threads of the primitives that this thread goes on to create and run. */
  omp_set_num_threads(threads: number): void;
}

export interface Build {
  version: [major: number, minor: number, patch: number];
  /** A `DNNL_RUNTIME_*`: how it runs threads. */
  threading: number;
  /** A `dnnl_cpu_isa_t`: the instructions that it will use on this processor. */
  instructions: number;
}

/** What every 3.x library can say of itself. */
export function readBuild(path: string): Build {
  const { decode, struct } = ffi();
  const library = loadLibrary(path);
  const fields = struct({ major: 'int', minor: 'int', patch: 'int', hash: 'void *', threading: 'uint32_t' });
  const { major, minor, patch, threading } = decode(library.func('void *dnnl_version()')(), fields);
  return {
    version: [major, minor, patch],
    threading,
    instructions: library.func('int dnnl_get_effective_cpu_isa()')(),
  };
}

export function loadApi(path: string): Api {
  const library = loadLibrary(path);
  const fail = (name: string, status: number): Error =>
    new (status === OUT_OF_MEMORY ? OutOfMemory : Error)(`oneDNN's ${name} failed with status ${status}.`);
  const parameters = mapValues(PARAMETERS, (list) => list.replaceAll('HANDLE', 'uintptr_t'));
  return {
    ...bind(library, parameters, fail, 'dnnl_'),
    primitive_desc_query_md: library.func('uintptr_t dnnl_primitive_desc_query_md(uintptr_t, int, int)'),
    memory_desc_get_size: library.func('size_t dnnl_memory_desc_get_size(uintptr_t)'),
    // A library's symbols include those of the libraries that it needs, so this is the OpenMP that oneDNN uses.
    omp_set_num_threads: library.func('void omp_set_num_threads(int)'),
  };
}
