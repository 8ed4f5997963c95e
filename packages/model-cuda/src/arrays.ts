import type { DeviceArray, StoredTensor } from '@locos/transformer';

/** What the card computes in. */
export type ValueType = 'F32' | 'BF16';

/** The numbers by which kernels know the types. */
export const TYPES: Record<StoredTensor['dtype'], number> = { F32: 0, BF16: 1, F16: 2 };

export const FLOAT = Float32Array.BYTES_PER_ELEMENT;

export interface Allocation {
  address: number;
  bytes: number;
}

/** fp32 values on the card. A view keeps its whole allocation alive. */
export class CardArray implements DeviceArray {
  constructor(
    readonly owner: Allocation,
    readonly length: number = owner.bytes / FLOAT,
    readonly address: number = owner.address,
  ) {}

  subarray(begin: number, end: number = this.length): CardArray {
    const first = Math.min(begin, this.length);
    return new CardArray(this.owner, Math.max(0, Math.min(end, this.length) - first), this.address + first * FLOAT);
  }
}
