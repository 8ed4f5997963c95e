// Weights as oneDNN multiplies them fastest: in bf16, and packed into its own layout.
import { range } from '@locos/core';
import { bytesOf } from '@locos/core/internal';
import { alignedFloats, Scratch } from '@locos/host';
import { BYTES_PER_VALUE, readExactly, readMatrix, type StoredTensor, sliceRows } from '@locos/transformer';
import type { Engine } from '../native/engine';
import { copy } from '../native/primitives';
import { flat, roundUp, type Tensor, tensor } from '../native/tensor';
import { ProductShape } from './product-shape';

/** The most values that are read at once. A larger weight is cut between its outputs. */
const SLICE_VALUES = 2 ** 24;
/** The outputs that oneDNN's kernels compute together. */
const OUTPUT_BLOCK = 64;

/** The part of a weight that gives the outputs from `first` on. */
export interface WeightSlice {
  first: number;
  shape: ProductShape;
  packed: Tensor;
}

export class Weights {
  private readonly shapes = new Map<string, ProductShape>();
  /** Each weight's slices as it stands, and transposed. */
  private readonly resident = new Map<StoredTensor, WeightSlice[][]>();
  private readonly streamed = new Map<StoredTensor, WeightSlice[][]>();
  private readonly streamedMemory = new Scratch();
  private staging = new Uint16Array();

  constructor(private readonly engine: Engine) {}

  /** A matrix in bf16, as it lies in its file. It lasts until the next is read. */
  private read(matrix: StoredTensor): Uint16Array {
    const count = matrix.shape[0] * matrix.shape[1];
    if (this.staging.length < count) this.staging = new Uint16Array(count);
    const halves = this.staging.subarray(0, count);
    if (matrix.dtype === 'BF16') readExactly(matrix.path, matrix.offset, bytesOf(halves));
    else {
      const floats = new Float32Array(count);
      readMatrix(matrix, floats);
      copy(this.engine, flat(halves), flat(floats));
    }
    return halves;
  }

  private pack(first: number, stored: Tensor, resident: boolean): WeightSlice {
    const { dims } = stored;
    const shape = this.shapes.getOrInsertComputed(String(dims), () => new ProductShape(this.engine, dims));
    const floats = shape.layout.bytes / BYTES_PER_VALUE.F32;
    const { buffer, byteOffset } = resident ? alignedFloats(floats) : this.streamedMemory.take(floats);
    const packed = { values: new Uint16Array(buffer, byteOffset, 2 * floats), dims, packed: shape.layout };
    copy(this.engine, packed, stored);
    return { first, shape, packed };
  }

  private load(weight: StoredTensor, transposed: boolean, resident: boolean): WeightSlice[] {
    const [rows, columns] = weight.shape;
    if (transposed) return [this.pack(0, tensor(this.read(weight), [rows, columns]), resident)];
    const step = roundUp(rows / Math.ceil((rows * columns) / SLICE_VALUES), OUTPUT_BLOCK);
    return range(0, Math.ceil(rows / step)).map((slice) => {
      const first = slice * step;
      const count = Math.min(step, rows - first);
      const values = this.read(sliceRows(weight, first, count));
      return this.pack(first, tensor(values, [columns, count], [1, columns]), resident);
    });
  }

  /** A weight for `x weightᵀ` or, if `transposed`, for `x weight`. It is read at its first use. */
  slicesOf(weight: StoredTensor, transposed: boolean, resident: boolean): WeightSlice[] {
    const forms = (resident ? this.resident : this.streamed).getOrInsert(weight, []);
    forms[Number(transposed)] ??= this.load(weight, transposed, resident);
    return forms[Number(transposed)];
  }

  dropStreamed(): void {
    this.streamed.clear();
    this.streamedMemory.recycle();
  }
}
