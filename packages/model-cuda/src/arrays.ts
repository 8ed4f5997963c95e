import { BYTES_PER_VALUE, type DeviceArray, type StoredTensor } from '@locos/transformer';
import type { ValueType } from './native/blas';

export type { ValueType };

/** The numbers by which kernels know the types. */
export const TYPES: Record<StoredTensor['dtype'], number> = { F32: 0, BF16: 1, F16: 2 };

export const FLOAT = Float32Array.BYTES_PER_ELEMENT;

export interface Allocation {
  address: number;
  bytes: number;
}

/** Values on the card: an allocation, or a view of a part of it. They are fp32, but where the contract lets them be rounded. */
export class CardArray implements DeviceArray {
  constructor(
    readonly allocation: Allocation,
    readonly type: ValueType = 'F32',
    readonly length: number = allocation.bytes / BYTES_PER_VALUE[type],
    readonly start: number = allocation.address,
  ) {}

  /** Where its values start, for a reader that knows only fp32. */
  get address(): number {
    if (this.type !== 'F32') throw new Error('A rounded array can be read only by a product or by attention.');
    return this.start;
  }

  subarray(begin: number, end: number = this.length): CardArray {
    const first = Math.min(begin, this.length);
    return new CardArray(
      this.allocation,
      this.type,
      Math.max(0, Math.min(end, this.length) - first),
      this.start + first * BYTES_PER_VALUE[this.type],
    );
  }
}
