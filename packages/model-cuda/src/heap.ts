import { bytesOf } from '@locos/core/internal';
import { BYTES_PER_VALUE, inTurns, OutOfMemory } from '@locos/transformer';
import { type Allocation, CardArray, type ValueType } from './arrays';
import type { Card } from './card';

/** One model's memory on a card: scratch, and what lasts until it is freed. */
export class Heap {
  private used = 0;
  private readonly scratches = new Set<Allocation>();
  private readonly lastings = new Set<Allocation>();
  private readonly turn = inTurns();
  private closed = false;

  constructor(
    readonly card: Card,
    private readonly limit: number,
  ) {}

  private allocate(bytes: number, among: Set<Allocation>): Allocation {
    if (this.closed) throw new Error('The model has been closed.');
    if (this.used + bytes > this.limit) throw new OutOfMemory(`More than ${this.limit} bytes are needed.`);
    const allocation = { address: bytes > 0 ? this.card.allocate(bytes) : 0, bytes };
    this.used += bytes;
    among.add(allocation);
    return allocation;
  }

  /** Frees an allocation, unless it has been freed already. */
  free(allocation: Allocation): void {
    if (!this.scratches.delete(allocation) && !this.lastings.delete(allocation)) return;
    if (allocation.bytes > 0) this.card.free(allocation.address);
    this.used -= allocation.bytes;
  }

  scratch(bytes: number): Allocation {
    return this.allocate(bytes, this.scratches);
  }

  lasting(bytes: number): Allocation {
    return this.allocate(bytes, this.lastings);
  }

  floats(count: number, type: ValueType = 'F32'): CardArray {
    return new CardArray(this.scratch(count * BYTES_PER_VALUE[type]), type);
  }

  write(target: Allocation, values: Float32Array | Float64Array): Allocation {
    const bytes = bytesOf(values);
    this.card.upload(target.address, bytes.length, (part, offset) =>
      part.set(bytes.subarray(offset, offset + part.length)),
    );
    return target;
  }

  upload(values: Float32Array): CardArray {
    return new CardArray(this.write(this.lasting(values.byteLength), values));
  }

  /** The address of a scratch copy of indices or addresses, as doubles. */
  table(entries: number[]): number {
    const values = new Float64Array(entries);
    return this.write(this.scratch(values.byteLength), values).address;
  }

  work<T>(task: (recycle: (...live: CardArray[]) => void) => Promise<T>): Promise<T> {
    const recycle = (...live: CardArray[]): void => {
      const spared = new Set(live.map(({ allocation }) => allocation));
      for (const allocation of this.scratches) if (!spared.has(allocation)) this.free(allocation);
    };
    return this.turn(() => task(recycle).finally(recycle));
  }

  async close(): Promise<void> {
    await this.turn(async () => {});
    this.closed = true;
    for (const allocation of this.lastings) this.free(allocation);
    this.card.trim();
  }
}
