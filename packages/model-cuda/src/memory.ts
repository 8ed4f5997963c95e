import { sum } from '@locos/core';
import { largest } from '@locos/core/internal';
import type { Memory, StoredTensor, StridedCopy } from '@locos/transformer';
import { CardArray, FLOAT, TYPES, type ValueType } from './arrays';
import { float, gridFor, THREADS } from './card';
import type { Heap } from './heap';

/** The state that the parts of a backend share. */
export interface Workspace {
  heap: Heap;
  /** The type of the weights, the cache and the inputs of products. */
  type: ValueType;
  weight(tensor: StoredTensor): number;
}

type Copy = Omit<StridedCopy<CardArray>, 'to'> & { to: { address: number } };

export function wholeCopy(from: CardArray, address: number): Copy {
  return { from, fromStride: 0, to: { address }, toStride: 0, rows: 1, width: from.length };
}

/** Makes any number of copies in one launch. */
export function copyAll(heap: Heap, copies: Copy[], toType: ValueType = 'F32'): void {
  const longest = largest(copies.map(({ rows, width }) => rows * width));
  if (!(longest > 0)) return;
  const table: number[] = [];
  for (const { from, to, rows, width, fromStride, toStride } of copies)
    table.push(from.address, to.address, rows, width, fromStride, toStride);
  const slices = Math.min(gridFor(longest, 16)[0], 1024);
  heap.card.kernels.copyPatches([copies.length, slices], THREADS, heap.table(table), TYPES[toType]);
}

export function createMemory({ heap, type, weight }: Workspace): Memory<CardArray> {
  const { card } = heap;
  const { kernels } = card;
  const download = ({ length, address }: CardArray): Float32Array => card.download(new Float32Array(length), address);
  const lengthOf = (parts: CardArray[]): number => sum(parts.map(({ length }) => length));

  /** Copies parts end to end. Returns where each lies in `target`. */
  function pack(parts: CardArray[], target: CardArray): CardArray[] {
    let end = 0;
    const places = parts.map(({ length }) => {
      end += length;
      return target.subarray(end - length, end);
    });
    copyAll(
      heap,
      parts.map((part, index) => wholeCopy(part, places[index].address)),
    );
    return places;
  }

  return {
    work: (task) => heap.work(task),
    upload: (values) => heap.upload(values),
    download: async (array) => download(array),
    async pick(array, indices) {
      const out = heap.floats(indices.length);
      kernels.pick(gridFor(out.length), THREADS, out.address, array.address, heap.table(indices), out.length);
      return download(out);
    },
    sumRows(parts, width) {
      const out = heap.floats(parts.length * width);
      const table = heap.table(parts.flatMap((part) => [part.address, part.length / width]));
      kernels.sumRows([parts.length, Math.ceil(width / 8)], THREADS, out.address, table, width);
      return out;
    },
    concat(parts) {
      if (parts.length === 1) return parts[0];
      const joined = heap.floats(lengthOf(parts));
      pack(parts, joined);
      return joined;
    },
    keep: (parts) => pack(parts, new CardArray(heap.lasting(lengthOf(parts) * FLOAT))),
    overwrite: (copies) => copyAll(heap, copies),
    lookUp(matrix, rows, scale) {
      const [, width] = matrix.shape;
      const out = heap.floats(rows.length * width);
      kernels.lookUp(
        [rows.length],
        THREADS,
        out.address,
        weight(matrix),
        TYPES[type],
        heap.table(rows),
        width,
        float(scale),
      );
      return out;
    },
  };
}
