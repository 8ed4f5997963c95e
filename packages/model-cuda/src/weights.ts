import { bytesOf } from '@locos/core/internal';
import { BYTES_PER_VALUE, byteLength, type StoredTensor } from '@locos/transformer';
import type { Allocation, ValueType } from './arrays';
import type { Heap } from './heap';
import { readInParallel } from './native/parallel-read';
import { padded } from './traits';

/** The values in the buffer through which a matrix of another type is converted. */
const SLICE_VALUES = 2 ** 24;

/** Gives the address of a matrix as `type`, reading it onto the card at the first call. */
export function createWeightStore(heap: Heap, type: ValueType): (tensor: StoredTensor) => number {
  const { card } = heap;
  const held = new Map<StoredTensor, Allocation>();

  function read(tensor: StoredTensor, from: number, bytes: number, to: number): void {
    const { path, offset, derive } = tensor;
    if (!derive) {
      card.upload(to, bytes, (part, at) => readInParallel(path, offset + from + at, part));
      return;
    }
    const rowBytes = tensor.shape[1] * BYTES_PER_VALUE.F32;
    const first = Math.floor(from / rowBytes);
    const rows = bytesOf(derive(first, Math.ceil((from + bytes) / rowBytes) - first)).subarray(from - first * rowBytes);
    card.upload(to, bytes, (part, at) => part.set(rows.subarray(at, at + part.length)));
  }

  function load(tensor: StoredTensor): Allocation {
    const stored = BYTES_PER_VALUE[tensor.dtype];
    const count = byteLength(tensor) / stored;
    const [rows, columns] = tensor.shape;
    const target = heap.lasting(padded(rows) * columns * BYTES_PER_VALUE[type]);
    // Rows of zeros pad it. A product drops the columns that they give, and its gradient adds nothing from them.
    const bytes = count * BYTES_PER_VALUE[type];
    card.upload(target.address + bytes, (padded(rows) - rows) * columns * BYTES_PER_VALUE[type], (part) =>
      part.fill(0),
    );
    if (tensor.dtype === type) {
      read(tensor, 0, count * stored, target.address);
      return target;
    }
    const buffer = heap.scratch(Math.min(count, SLICE_VALUES) * stored).address;
    for (let first = 0; first < count; first += SLICE_VALUES) {
      const size = Math.min(SLICE_VALUES, count - first);
      read(tensor, first * stored, size * stored, buffer);
      const to = target.address + first * BYTES_PER_VALUE[type];
      card.convert(to, type, buffer, tensor.dtype, size);
    }
    return target;
  }
  return (tensor) => held.getOrInsertComputed(tensor, () => load(tensor)).address;
}
