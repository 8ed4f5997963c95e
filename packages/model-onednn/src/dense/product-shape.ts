import { range } from '@locos/core';
import { bytesOf } from '@locos/core/internal';
import type { Engine } from '../native/engine';
import { copy, matmul } from '../native/primitives';
import { type PackedLayout, roundUp, type Tensor, tensor } from '../native/tensor';

/** The most rows in one product. */
export const TILE = 256;
/** Rows are padded to a multiple of this, which bounds the primitives and keeps a single row off a kernel of its own. */
const STEP = 8;

/**
 * Products with weights of one shape. oneDNN chooses how to cut a product's sums from its number of rows, among other
 * things, and promises nothing. So each number of rows is tried once, and used only if it gives the bits of a whole
 * tile. With AVX-512 all do.
 */
export class ProductShape {
  readonly layout: PackedLayout;
  private readonly agrees = new Map<number, boolean>([[TILE, true]]);
  private trial?: { weight: Tensor; expected: Uint8Array };

  constructor(
    private readonly engine: Engine,
    readonly dims: number[],
  ) {
    this.layout = engine.packedLayout(dims, TILE);
  }

  /** Each row of the product of `rows` copies of one irregular row. */
  private tryRows(rows: number, weight: Tensor): Uint8Array[] {
    const [inputs, outputs] = this.dims;
    const x = new Uint16Array(rows * inputs);
    const row = new Float32Array(inputs).map((_, index) => Math.sin(index * index + 1) * 2 ** (index % 7));
    copy(this.engine, tensor(x, [inputs]), tensor(row, [inputs]));
    for (let at = 1; at < rows; at++) x.copyWithin(at * inputs, 0, inputs);
    const y = new Float32Array(rows * outputs);
    matmul(this.engine, tensor(y, [rows, outputs]), tensor(x, [rows, inputs]), weight);
    return range(0, rows).map((at) => bytesOf(y.subarray(at * outputs, (at + 1) * outputs)));
  }

  /** The fewest rows, of at least `rows`, that a product may have. */
  paddedRows(rows: number, weight: Tensor): number {
    const padded = roundUp(rows, STEP);
    const agrees = this.agrees.getOrInsertComputed(padded, () => {
      if (this.trial?.weight !== weight) this.trial = { weight, expected: Buffer.from(this.tryRows(TILE, weight)[0]) };
      const { expected } = this.trial;
      return this.tryRows(padded, weight).every((row) => Buffer.compare(row, expected) === 0);
    });
    return agrees ? padded : this.paddedRows(padded + STEP, weight);
  }
}
