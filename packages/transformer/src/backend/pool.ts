import type { Backend, DeviceArray, KvBlock } from './contract';

/** What a backend keeps until it is freed. */
export type Lasting = DeviceArray | KvBlock;

/** A holder of KV blocks and kept rows, as a function that lists those it needs now. */
export type Owner = () => Lasting[];

/**
 * The KV blocks and kept rows of a model. Several owners may share one, and a sweep frees those that have none. For a
 * backend without `free` it records nothing, and the garbage collector does the work.
 */
export class Pool {
  /** For each part, all the parts of its allocation. They are freed together. */
  private readonly allocations = new Map<Lasting, Lasting[]>();
  private readonly owners = new Set<{ list: Owner }>();
  private readonly uploads = new WeakMap<object, DeviceArray>();

  constructor(private readonly backend: Pick<Backend, 'memory' | 'free'>) {}

  /** Records what one call of `allocate`, `keep` or `upload` returned. */
  add<T extends Lasting>(parts: T[]): T[] {
    if (this.backend.free) for (const part of parts) this.allocations.set(part, parts);
    return parts;
  }

  /** `values` on the device, uploaded once for each `key`. The array has no owner, so it lasts until the next sweep. */
  uploaded(key: object, values: Float32Array): DeviceArray {
    const known = this.uploads.get(key);
    if (known && this.lacks(() => [known])) this.uploads.delete(key);
    return this.uploads.getOrInsertComputed(key, () => this.add([this.backend.memory.upload(values)])[0]);
  }

  /** Registers an owner until what is returned is disposed of. */
  own(list: Owner): Disposable {
    const owner = { list };
    this.owners.add(owner);
    return { [Symbol.dispose]: () => this.owners.delete(owner) };
  }

  /** Whether any of the parts has been freed. */
  lacks(list: Owner): boolean {
    return !!this.backend.free && list().some((part) => !this.allocations.has(part));
  }

  /** Frees a part now, with the rest of its allocation. */
  free(part: Lasting): void {
    const parts = this.allocations.get(part);
    if (!parts) return;
    for (const other of parts) this.allocations.delete(other);
    this.backend.free?.(parts);
  }

  sweep(): void {
    if (!this.backend.free) return;
    const owned = new Set([...this.owners].flatMap(({ list }) => list().map((part) => this.allocations.get(part))));
    for (const [part, parts] of this.allocations) if (!owned.has(parts)) this.free(part);
  }
}
