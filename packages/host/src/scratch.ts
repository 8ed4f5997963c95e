import { ffi } from '@locos/native';

const FLOAT = Float32Array.BYTES_PER_ELEMENT;
const CACHE_LINE = 64;
const SMALLEST = 1024;

/**
 * Arrays that are used again and again. New ones for each call would have the system zero their pages, and the
 * JavaScript collector run every few layers.
 */
export class Scratch {
  /** The spare arrays by their length, a power of two. Pages that are never written take no memory. */
  private readonly free = new Map<number, Float32Array[]>();
  private lent: Float32Array[] = [];

  /** Lends an array. Its values are whatever the last user left. */
  take(length: number): Float32Array {
    const size = Math.max(SMALLEST, 2 ** Math.ceil(Math.log2(length)));
    const array = this.free.get(size)?.pop() ?? alignedFloats(size);
    this.lent.push(array);
    return array.subarray(0, length);
  }

  /** Lends an array for values of 16 bits. */
  takeHalves(length: number): Uint16Array {
    const { buffer, byteOffset } = this.take(Math.ceil(length / 2));
    return new Uint16Array(buffer, byteOffset, length);
  }

  /** Takes back every array but those that `live` are views of. */
  recycle(...live: Float32Array[]): void {
    const held = new Set(live.map(({ buffer }) => buffer));
    this.takeBack(0, held);
  }

  /** Takes back what `task` took, as soon as it ends. */
  async during(task: () => void | Promise<void>): Promise<void> {
    const first = this.lent.length;
    await task();
    this.takeBack(first);
  }

  private takeBack(first: number, held?: Set<ArrayBufferLike>): void {
    for (const array of this.lent.splice(first)) {
      (held?.has(array.buffer) ? this.lent : this.free.getOrInsertComputed(array.length, () => [])).push(array);
    }
  }

  clear(): void {
    this.free.clear();
    this.lent = [];
  }
}

/** Zeros that start at a line of the processor's cache. */
export function alignedFloats(length: number): Float32Array {
  const buffer = new ArrayBuffer(length * FLOAT + CACHE_LINE);
  return new Float32Array(buffer, CACHE_LINE - (Number(ffi().address(buffer)) % CACHE_LINE), length);
}
