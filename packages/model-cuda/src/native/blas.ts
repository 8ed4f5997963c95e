import { bind, type Calls, loadLibrary, result } from '@locos/native';
import { OutOfMemory } from '@locos/transformer';

const PARAMETERS = {
  cublasLtCreate: 'void *',
  cublasLtMatmulDescCreate: 'void *, int, int',
  cublasLtMatmulDescSetAttribute: 'uint64_t, int, void *, size_t',
  cublasLtMatrixLayoutCreate: 'void *, int, uint64_t, uint64_t, int64_t',
  cublasLtMatmulPreferenceCreate: 'void *',
  cublasLtMatmulPreferenceSetAttribute: 'uint64_t, int, void *, size_t',
  cublasLtMatmulAlgoGetHeuristic: `${'uint64_t, '.repeat(7)}int, void *, void *`,
  cublasLtMatmul: `uint64_t, uint64_t, void *, ${'uint64_t, '.repeat(4)}void *, ${'uint64_t, '.repeat(4)}void *, uint64_t, size_t, uint64_t`,
};
const DATA_TYPE = { F32: 0, BF16: 14 };
/** The compute type of full fp32, which is never TF32. */
const COMPUTE_32F = 68;
const DESCRIPTION = { transposeA: 3, transposeB: 4 };
const PREFERENCE = { reductionSchemes: 3, alignments: [5, 6, 7, 8] };
const HEURISTIC_BYTES = 96;
const ALLOC_FAILED = 3;
const [ONE, ZERO] = [Float32Array.of(1), Float32Array.of(0)];

/** The types that the card computes in. */
export type ValueType = 'F32' | 'BF16';

/** out [rows, columns] = left [rows, inner] right [inner, columns], all row-major. One may be stored transposed. */
export interface Product {
  rows: number;
  inner: number;
  columns: number;
  transposed?: 'left' | 'right';
  inType: ValueType;
  outType: ValueType;
}

/**
 * Products whose rows do not depend on how many there are. No algorithm may split the inner dimension. In bf16 the
 * others all add in the tensor cores' order, so one is chosen by size; in fp32 they differ, so one serves every size.
 */
export class Blas {
  readonly version: string;
  private readonly calls: Calls<keyof typeof PARAMETERS>;
  private readonly handle: number;
  private readonly preference: number;
  private readonly layouts = new Map<string, number>();
  private readonly descriptions = new Map<Product['transposed'], number>();
  private readonly algorithms = new Map<string, Buffer>();

  constructor(path: string) {
    const library = loadLibrary(path);
    this.version = String(library.func('size_t cublasLtGetVersion()')());
    this.calls = bind(library, PARAMETERS, (call, status) => {
      return new (status === ALLOC_FAILED ? OutOfMemory : Error)(`${call} gave status ${status}`);
    });
    this.handle = result(this.calls.cublasLtCreate);
    this.preference = result(this.calls.cublasLtMatmulPreferenceCreate);
    const prefer = (attribute: number, value: number): void =>
      this.calls.cublasLtMatmulPreferenceSetAttribute(this.preference, attribute, Uint32Array.of(value), 4);
    prefer(PREFERENCE.reductionSchemes, 0);
    for (const attribute of PREFERENCE.alignments) prefer(attribute, 16);
  }

  /** With `plus`, that matrix is added in the same pass. */
  multiply(product: Product, out: number, left: number, right: number, plus?: number): void {
    if (product.rows === 0) return;
    const description = this.describe(product);
    const [a, b, c] = this.layoutsOf(product);
    const algorithm = this.algorithmFor({ ...product, rows: this.typicalRows(product) });
    this.calls.cublasLtMatmul(
      this.handle,
      description,
      ONE,
      right,
      a,
      left,
      b,
      plus ? ONE : ZERO,
      plus ?? out,
      c,
      out,
      c,
      algorithm,
      0,
      0,
      0,
    );
  }

  private typicalRows({ rows, inType, transposed }: Product): number {
    if (transposed === 'left') return rows;
    if (inType === 'F32') return 1024;
    return rows > 128 ? Math.ceil(rows / 128) * 128 : 2 ** Math.max(4, Math.ceil(Math.log2(rows)));
  }

  // cuBLAS is column-major, so it is asked for outᵀ = rightᵀ leftᵀ: its A is our right.
  private describe({ transposed }: Product): number {
    return this.descriptions.getOrInsertComputed(transposed, () => {
      const description = result((into) => this.calls.cublasLtMatmulDescCreate(into, COMPUTE_32F, DATA_TYPE.F32));
      const attribute = transposed === 'right' ? DESCRIPTION.transposeA : DESCRIPTION.transposeB;
      if (transposed) this.calls.cublasLtMatmulDescSetAttribute(description, attribute, Int32Array.of(1), 4);
      return description;
    });
  }

  private layoutsOf({ rows, inner, columns, transposed, inType, outType }: Product): number[] {
    const stored = (type: ValueType, height: number, width: number): number =>
      this.layouts.getOrInsertComputed(`${type} ${height} ${width}`, () =>
        result((into) => this.calls.cublasLtMatrixLayoutCreate(into, DATA_TYPE[type], width, height, width)),
      );
    return [
      transposed === 'right' ? stored(inType, columns, inner) : stored(inType, inner, columns),
      transposed === 'left' ? stored(inType, inner, rows) : stored(inType, rows, inner),
      stored(outType, rows, columns),
    ];
  }

  private algorithmFor(product: Product): Buffer {
    const problem = [this.describe(product), ...this.layoutsOf(product)];
    return this.algorithms.getOrInsertComputed(problem.join(), () => {
      const best = Buffer.alloc(HEURISTIC_BYTES);
      const found = result((count) =>
        this.calls.cublasLtMatmulAlgoGetHeuristic(this.handle, ...problem, problem[3], this.preference, 1, best, count),
      );
      if (found === 0) throw new Error(`cuBLAS has no algorithm for ${JSON.stringify(product)}.`);
      return best;
    });
  }
}
