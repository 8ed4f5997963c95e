import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Precision } from '@locos/core';
import { bytesOf } from '@locos/core/internal';
import { type StoredTensor, transposed } from '@locos/safetensors';
import type { Backend, DeviceArray } from '../backend/contract';
import { noise } from '../devices/miniature';

/** The error allowed in fp32 arithmetic, as a share of the largest expected value in a row. */
export const FP32_TOLERANCE = 2e-5;
/** The same, where a backend may round an intermediate value to its precision. */
const ROUNDED_TOLERANCE: Record<Precision, number> = { fp32: FP32_TOLERANCE, bf16: 2e-2 };

export type Rows = number[][];

/** A check, by what it covers. It rejects if the backend fails it. */
export type Checks = Record<string, () => Promise<void>>;

export const DTYPES = ['BF16', 'F16', 'F32'] as const;

/** The stored bits of fp32 values that the type holds exactly, and as normal numbers. */
const ENCODE: Record<StoredTensor['dtype'], (bits: Uint32Array) => Uint16Array | Uint32Array> = {
  F32: (bits) => bits,
  BF16: (bits) => Uint16Array.from(bits, (word) => word >>> 16),
  F16: (bits) =>
    Uint16Array.from(bits, (word) => ((word >>> 16) & 0x8000) | (((word & 0x7fffffff) >>> 13) - (112 << 10))),
};

export const transpose = (rows: Rows): Rows => rows[0].map((_, column) => rows.map((row) => row[column]));

export function toRows(values: ArrayLike<number>, width: number): Rows {
  const all = Array.from(values);
  return Array.from({ length: all.length / width }, (_, row) => all.slice(row * width, (row + 1) * width));
}

/** Throws unless each row is within `tolerance` of its largest expected value, and NaN stands just where it should. */
export function assertClose(what: string, actual: ArrayLike<number>, expected: Rows, tolerance = 0): void {
  const count = expected.reduce((total, { length }) => total + length, 0);
  if (actual.length !== count) throw new Error(`${what} has ${actual.length} values, not ${count}`);
  let at = 0;
  for (const [index, row] of expected.entries()) {
    const bound = tolerance * row.reduce((largest, value) => Math.max(largest, Math.abs(value) || 0), 0);
    for (const [column, value] of row.entries()) {
      const found = actual[at++];
      if (Number.isNaN(value) ? Number.isNaN(found) : Math.abs(found - value) <= bound) continue;
      throw new Error(`${what} has ${found} in row ${index}, column ${column}, not ${value}`);
    }
  }
}

/** Seeded inputs that suit one backend, and the weight files that hold some of them. */
export class Fixtures {
  readonly roundedTolerance: number;
  private readonly matrices = new Map<StoredTensor, Rows>();
  private draws = 0;

  constructor(
    readonly backend: Backend,
    private readonly folder: string,
  ) {
    this.roundedTolerance = ROUNDED_TOLERANCE[backend.precision];
  }

  /** The first width from `least` on that the backend supports, and that is a multiple of `factor`. */
  width(least: number, factor = 1): number {
    const fits = least % this.backend.traits.widthMultiple === 0 && least % factor === 0;
    return fits ? least : this.width(least + 1, factor);
  }

  /**
   * Values between -2 and 2, none of them 0, that the precision holds exactly. So rounding an input is no error in bf16,
   * and shows in fp32.
   */
  values(count: number, precision = this.backend.precision): Float32Array {
    const values = noise(`conformance ${this.draws++}`, count);
    return precision === 'fp32' ? values : values.map((value) => (2 * Math.floor(64 * value) + 1) / 128);
  }

  rows(count: number, width: number): Rows {
    return toRows(this.values(count * width), width);
  }

  /** A matrix in a file, at an offset that is not aligned to 16 bytes. */
  weight(rows: number, columns: number, dtype: StoredTensor['dtype'] = 'BF16'): StoredTensor {
    const values = this.values(rows * columns, dtype === 'F32' ? undefined : 'bf16');
    const name = `weight-${this.draws}`;
    const tensor = { name, path: join(this.folder, name), offset: 8, dtype, shape: [rows, columns] };
    const stored = ENCODE[dtype](new Uint32Array(values.buffer));
    writeFileSync(tensor.path, Buffer.concat([Buffer.alloc(tensor.offset), bytesOf(stored)]));
    this.matrices.set(tensor, toRows(values, columns));
    return tensor;
  }

  transposed(weight: StoredTensor): StoredTensor {
    const tensor = transposed(weight);
    this.matrices.set(tensor, transpose(this.rowsOf(weight)));
    return tensor;
  }

  /** The values that `weight` wrote. */
  rowsOf(weight: StoredTensor): Rows {
    return this.matrices.get(weight) as Rows;
  }

  upload(rows: Rows): DeviceArray {
    return this.backend.memory.upload(Float32Array.from(rows.flat()));
  }

  /** The values of the array that `compute` gives. */
  read(compute: () => DeviceArray | Promise<DeviceArray>): Promise<Float32Array> {
    const { memory } = this.backend;
    return memory.work(async () => memory.download(await compute()));
  }
}
