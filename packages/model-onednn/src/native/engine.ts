import { result } from '@locos/native';
import type { Api } from './api';
import type { PackedLayout, Tensor } from './tensor';

const CPU = 1;
const IN_ORDER = 1;
const [BF16, F32] = [2, 3];
const ANY_LAYOUT = 1;
const WEIGHTS_DESCRIPTION = 0x83;
/** Each shape is a primitive with machine code of its own. A study uses a few thousand. */
const MOST_PRIMITIVES = 8192;

/** A primitive's tensors, each with its `DNNL_ARG_*`. */
export type Arguments = [role: number, tensor: Tensor][];

/** Writes a primitive's description through `into`. It is given the descriptions of the tensors, in their order. */
export type Describe = (into: BigUint64Array, tensors: number[]) => void;

interface Primitive {
  handle: number;
  memories: number[];
  /** An array of `dnnl_exec_arg_t`. */
  table: BigUint64Array;
}

const typeOf = ({ values }: Tensor): number => (values instanceof Float32Array ? F32 : BF16);

/** The engine whose number of threads is in force. OpenMP keeps one number for each calling thread. */
let current: Engine | undefined;

/** Runs oneDNN's primitives, compiling each at its first use. A call returns when its work is done. */
export class Engine {
  readonly handle: number;
  private readonly stream: number;
  private readonly primitives = new Map<string, Primitive>();
  private readonly layouts: PackedLayout[] = [];
  private closed = false;

  constructor(
    readonly api: Api,
    private readonly threads: number,
  ) {
    this.handle = result((into) => api.engine_create(into, CPU, 0));
    this.stream = result((into) => api.stream_create(into, this.handle, IN_ORDER));
  }

  private enter(): void {
    if (this.closed) throw new Error('The model has been closed.');
    if (current !== this) this.api.omp_set_num_threads(this.threads);
    current = this;
  }

  private describe(tensor: Tensor): number {
    const { dims, strides = null, packed } = tensor;
    return result((into) =>
      packed
        ? this.api.memory_desc_clone(into, packed.handle)
        : this.api.memory_desc_create_with_strides(into, dims.length, dims, typeOf(tensor), strides),
    );
  }

  /** Lends `task` the primitive's description, and destroys it and the tensors' afterwards. */
  private withDescription<T>(tensors: number[], describe: Describe, task: (description: number) => T): T {
    using handles = new DisposableStack();
    for (const handle of tensors) handles.adopt(handle, this.api.memory_desc_destroy);
    const description = result((into) => describe(into, tensors));
    return task(handles.adopt(description, this.api.primitive_desc_destroy));
  }

  private compile(args: Arguments, describe: Describe): Primitive {
    const { api } = this;
    const tensors = args.map(([, tensor]) => this.describe(tensor));
    return this.withDescription(tensors, describe, (description) => {
      const handle = result((into) => api.primitive_create(into, description));
      const memories = tensors.map((tensor) => result((into) => api.memory_create(into, tensor, this.handle, null)));
      const table = BigUint64Array.from(args.flatMap(([role], index) => [role, memories[index]]).map(BigInt));
      return { handle, memories, table };
    });
  }

  /** Runs a primitive. `name` must hold all that `describe` depends on, beside the tensors' types and shapes. */
  run(name: string, args: Arguments, describe: Describe): void {
    this.enter();
    let key = name;
    for (const [, tensor] of args)
      key += ` ${typeOf(tensor)}:${tensor.packed?.handle ?? tensor.dims}:${tensor.strides}`;
    if (this.primitives.size >= MOST_PRIMITIVES) this.forget();
    const { handle, memories, table } = this.primitives.getOrInsertComputed(key, () => this.compile(args, describe));
    for (const [index, memory] of memories.entries()) this.api.memory_set_data_handle(memory, args[index][1].values);
    this.api.primitive_execute(handle, this.stream, memories.length, table);
  }

  /** The layout in which a bf16 matrix of `dims` is fastest as the right side of a product with `rows` rows. */
  packedLayout(dims: number[], rows: number): PackedLayout {
    this.enter();
    const { api } = this;
    const [batch, [inner, columns]] = [dims.slice(0, -2), dims.slice(-2)];
    const tensors = [
      this.describe({ values: new Uint16Array(), dims: [...batch, rows, inner] }),
      result((into) => api.memory_desc_create_with_tag(into, dims.length, dims, BF16, ANY_LAYOUT)),
      this.describe({ values: new Float32Array(), dims: [...batch, rows, columns] }),
    ];
    const handle = this.withDescription(
      tensors,
      (into, [left, right, out]) => api.matmul_primitive_desc_create(into, this.handle, left, right, 0, out, 0),
      (product) =>
        result((into) => api.memory_desc_clone(into, api.primitive_desc_query_md(product, WEIGHTS_DESCRIPTION, 0))),
    );
    const layout = { handle, bytes: api.memory_desc_get_size(handle) };
    this.layouts.push(layout);
    return layout;
  }

  private forget(): void {
    for (const { handle, memories } of this.primitives.values()) {
      this.api.primitive_destroy(handle);
      for (const memory of memories) this.api.memory_destroy(memory);
    }
    this.primitives.clear();
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.forget();
    for (const { handle } of this.layouts) this.api.memory_desc_destroy(handle);
    this.api.stream_destroy(this.stream);
    this.api.engine_destroy(this.handle);
  }
}
