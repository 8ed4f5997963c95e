import type { DeviceArray, StoredTensor } from '@locos/transformer';

export type { ValueType } from './native/blas';

/** The numbers by which kernels know the types. */
export const TYPES: Record<StoredTensor['dtype'], number> = { F32: 0, BF16: 1, F16: 2 };

export const FLOAT = Float32Array.BYTES_PER_ELEMENT;

export interface Allocation {
  address: number;
  bytes: number;
}

/** fp32 values on the card: an allocation, or a view of a part of it. */
export class CardArray implements DeviceArray {
  constructor(
    readonly allocation: Allocation,
    readonly length: number = allocation.bytes / FLOAT,
    readonly address: number = allocation.address,
  ) {}

  subarray(begin: number, end: number = this.length): CardArray {
    const first = Math.min(begin, this.length);
    return new CardArray(
      this.allocation,
      Math.max(0, Math.min(end, this.length) - first),
      this.address + first * FLOAT,
    );
  }
}
