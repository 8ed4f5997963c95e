import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { bytesOf } from '@locos/core';
import { inTurns, OutOfMemory } from '@locos/transformer';
import { type Allocation, CardArray, FLOAT } from './arrays';
import type { Card } from './card';

/** Blocks are collected once they have taken this share of the room that the last collection left. */
const COLLECT_AT = 1 / 3;

let collectGarbage: (() => void) | undefined;

/**
 * One model's memory on a card. Sequences and outcomes share cache blocks and are simply let go, as on the CPU. The
 * JavaScript collector cannot see a card fill up, so it is run from here, and what it found dead is then freed.
 */
export class Heap {
  private used = 0;
  private threshold: number;
  private scratches: Allocation[] = [];
  private lastings: (Allocation & { owner: WeakRef<Allocation> })[] = [];
  private readonly turn = inTurns();
  private closed = false;

  constructor(
    readonly card: Card,
    private readonly limit: number,
  ) {
    this.threshold = COLLECT_AT * limit;
  }

  private allocate(bytes: number): Allocation {
    if (this.closed) throw new Error('The model has been closed.');
    if (this.used + bytes > this.limit) throw new OutOfMemory(`More than ${this.limit} bytes are needed.`);
    const address = bytes > 0 ? this.card.allocate(bytes) : 0;
    this.used += bytes;
    return { address, bytes };
  }

  private freeUnless<T extends Allocation>(allocations: T[], live: (allocation: T) => boolean): T[] {
    return allocations.filter((allocation) => {
      if (live(allocation)) return true;
      if (allocation.bytes > 0) this.card.free(allocation.address);
      this.used -= allocation.bytes;
      return false;
    });
  }

  scratch(bytes: number): Allocation {
    const allocation = this.allocate(bytes);
    this.scratches.push(allocation);
    return allocation;
  }

  lasting(bytes: number): Allocation {
    const allocation = this.allocate(bytes);
    this.lastings.push({ ...allocation, owner: new WeakRef(allocation) });
    return allocation;
  }

  floats(count: number): CardArray {
    return new CardArray(this.scratch(count * FLOAT));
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
      const owners = new Set(live.map(({ owner }) => owner));
      this.scratches = this.freeUnless(this.scratches, (allocation) => owners.has(allocation));
    };
    return this.turn(async () => {
      // A weak reference holds on until the event loop turns, as it just has.
      if (this.used >= this.threshold) this.collect();
      try {
        return await task(recycle);
      } catch (error) {
        this.threshold = 0;
        throw error;
      } finally {
        recycle();
      }
    });
  }

  private collect(): void {
    if (!collectGarbage) setFlagsFromString('--expose-gc');
    collectGarbage ??= runInNewContext('gc') as () => void;
    collectGarbage();
    this.lastings = this.freeUnless(this.lastings, ({ owner }) => owner.deref() !== undefined);
    this.threshold = this.used + COLLECT_AT * (this.limit - this.used);
  }

  async close(): Promise<void> {
    await this.turn(async () => {});
    this.closed = true;
    this.lastings = this.freeUnless(this.lastings, () => false);
    this.card.trim();
  }
}
