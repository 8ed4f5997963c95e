import { BYTES_PER_VALUE, type Operations, type Pointwise, type StoredTensor } from '@locos/transformer';
import { type Allocation, CardArray, FLOAT, TYPES, type ValueType } from './arrays';
import { float, gridFor, THREADS } from './card';
import { copyAll, type Workspace } from './memory';
import { padded, WIDTH_MULTIPLE } from './traits';

const WIDE_THREADS = 1024;
const POINTWISE: Pointwise[] = ['silu', 'gelu_pytorch_tanh', 'gelu', 'times', 'softCap'];
const ZEROS = new Float32Array(WIDTH_MULTIPLE);

/** A matrix that is computed when it is first read, straight into the type that its reader wants. */
export interface Value {
  rows: number;
  width: number;
  as(type: ValueType): Allocation;
  /** What it is the norm of, so that `rotate` can do both in one pass. */
  normOf?: { x: Value; gain: Value; epsilon: number };
  /** Of a product that nothing has read yet: computes its sum with another matrix, without storing the product. */
  addTo?(out: number, other: Value): void;
}

type Made = Partial<Record<ValueType, Allocation>>;
type Size = Pick<Value, 'rows' | 'width'>;

const countOf = ({ rows, width }: Size): number => rows * width;
const floatsOf = (value: Value | undefined): number => value?.as('F32').address ?? 0;

export function createOperations({ heap, type, weight }: Workspace): Operations<Value> & {
  given(array: CardArray, width: number): Value;
} {
  const { card } = heap;
  const { kernels } = card;
  const constants = new WeakMap<Float32Array, CardArray>();

  function lazy({ rows, width }: Size, write: (out: number, type: ValueType) => void, made: Made = {}): Value {
    function make(wanted: ValueType): Allocation {
      const out = heap.scratch(rows * width * BYTES_PER_VALUE[wanted]);
      write(out.address, wanted);
      return out;
    }
    return { rows, width, as: (wanted) => (made[wanted] ??= make(wanted)) };
  }

  /** A value that is only ever computed as fp32, and converted from that. */
  function inFloats(size: Size, write: (out: number) => void, made?: Made): Value {
    const value: Value = lazy(
      size,
      (out, wanted) =>
        wanted === 'F32' ? write(out) : card.convert(out, wanted, floatsOf(value), 'F32', countOf(size)),
      made,
    );
    return value;
  }

  function given(array: CardArray, width: number): Value {
    const made = { [array.type]: { address: array.start, bytes: array.length * BYTES_PER_VALUE[array.type] } };
    // Only a rounded array lacks fp32 values, and its `address` refuses to give them.
    return inFloats({ rows: array.length / width, width }, () => array.address, made);
  }

  function constant(values: Float32Array): Value {
    return given(
      constants.getOrInsertComputed(values, () => heap.upload(values)),
      values.length,
    );
  }

  /** The first `width` columns. */
  function narrowed(x: Value, width: number): Value {
    const { rows } = x;
    return inFloats({ rows, width }, (address) =>
      copyAll(heap, [
        { from: new CardArray(x.as('F32')), fromStride: x.width, to: { address }, toStride: width, rows, width },
      ]),
    );
  }

  /** With columns of zeros up to `width`. */
  function widened(x: Value, width: number): Value {
    const { rows } = x;
    const zeros = new CardArray(constant(ZEROS).as('F32'));
    return inFloats({ rows, width }, (address) =>
      copyAll(heap, [
        {
          from: new CardArray(x.as('F32')),
          fromStride: x.width,
          to: { address },
          toStride: width,
          rows,
          width: x.width,
        },
        {
          from: zeros,
          fromStride: 0,
          to: { address: address + x.width * FLOAT },
          toStride: width,
          rows,
          width: width - x.width,
        },
      ]),
    );
  }

  // A vocabulary can have any size. For rows that are not aligned cuBLAS has only algorithms that may refuse another batch.
  function product(x: Value, matrix: StoredTensor, columns: number, transposed?: 'right'): Value {
    if (columns % WIDTH_MULTIPLE !== 0) return narrowed(product(x, matrix, padded(columns), transposed), columns);
    if (x.width % WIDTH_MULTIPLE !== 0) return product(widened(x, padded(x.width)), matrix, columns, transposed);
    const shape = { rows: x.rows, inner: x.width, columns, transposed, inType: type };
    const multiply = (out: number, outType: ValueType, plus?: Value): void =>
      card.multiply({ ...shape, outType }, out, x.as(type).address, weight(matrix), plus && floatsOf(plus));
    const value = lazy({ rows: x.rows, width: columns }, (out, outType) => {
      value.addTo = undefined;
      multiply(out, outType);
    });
    value.addTo = (out, other) => multiply(out, 'F32', other);
    return value;
  }

  const add = (a: Value, b: Value): Value =>
    inFloats(a, (out) =>
      b.addTo
        ? b.addTo(out, a)
        : kernels.add(gridFor(countOf(a), 4), THREADS, out, floatsOf(a), floatsOf(b), countOf(b), countOf(a)),
    );

  const ofEachValue = (
    kernel: 'timesEach' | 'apply' | 'rotatePart',
    [x, other]: [Value, Value?],
    ...settings: number[]
  ): Value =>
    inFloats(x, (out) =>
      kernels[kernel](gridFor(countOf(x)), THREADS, out, floatsOf(x), floatsOf(other), ...settings, countOf(x)),
    );

  const rotatePart = (x: Value, angles: Value, headDim: number, sign: number): Value =>
    ofEachValue('rotatePart', [x, angles], x.width, headDim, angles.width, float(sign));

  const ofEachRow = (kernel: 'logSumExp' | 'argMax', x: Value): Value =>
    inFloats({ rows: x.rows, width: 1 }, (out) => kernels[kernel]([x.rows], WIDE_THREADS, out, floatsOf(x), x.width));

  return {
    given,
    constant,
    add,
    linear(x, matrix, bias) {
      const unbiased = product(x, matrix, matrix.shape[0], 'right');
      return bias ? add(unbiased, constant(bias)) : unbiased;
    },
    linearTransposed: (x, matrix) => product(x, matrix, matrix.shape[1]),
    rmsNorm(x, gain, epsilon) {
      const { width } = gain;
      const normed = lazy(x, (out, wanted) =>
        kernels.rmsNorm(
          [countOf(x) / width],
          THREADS,
          out,
          TYPES[wanted],
          floatsOf(x),
          floatsOf(gain),
          width,
          float(epsilon),
        ),
      );
      return { ...normed, normOf: { x, gain, epsilon } };
    },
    centre: (x) => inFloats(x, (out) => kernels.centre([x.rows], THREADS, out, floatsOf(x), x.width)),
    rotate(x, angles, headDim) {
      if (angles.width < headDim) return rotatePart(x, angles, headDim, 1);
      const heads = x.width / headDim;
      const norm = x.normOf?.gain.width === headDim ? x.normOf : undefined;
      const lanes = 2 ** Math.ceil(Math.log2(headDim / 8));
      return lazy(x, (out, wanted) => {
        const inputs = [TYPES[wanted], ...[norm?.x ?? x, angles, norm?.gain].map(floatsOf)];
        const sizes = [x.rows, heads, headDim, lanes];
        kernels.rotate(gridFor(x.rows * heads * lanes), THREADS, out, ...inputs, float(norm?.epsilon ?? 0), ...sizes);
      });
    },
    gate: (gate, x, activation) =>
      lazy(x, (out, wanted) => {
        const inputs = [gate, x].map((value) => value.as(type).address);
        const gelu = Number(activation !== 'silu');
        kernels.gate(gridFor(countOf(x), 8), THREADS, out, TYPES[wanted], ...inputs, TYPES[type], gelu, countOf(x));
      }),
    normScales: (a, b, epsilon) =>
      inFloats({ rows: b.rows, width: 2 }, (out) =>
        kernels.normScales([b.rows], THREADS, out, floatsOf(a), floatsOf(b), b.width, float(epsilon)),
      ),
    apply: (x, pointwise, constant = 1) => ofEachValue('apply', [x], POINTWISE.indexOf(pointwise), float(constant)),
    timesEach: (a, b) => ofEachValue('timesEach', [a, b], a.width / b.width),
    dotRows: (a, b) =>
      inFloats({ rows: a.rows, width: 1 }, (out) =>
        kernels.dotRows([a.rows], THREADS, out, floatsOf(a), floatsOf(b), a.width),
      ),
    rmsNormBack: (dy, x, gain, epsilon) =>
      inFloats(x, (out) =>
        kernels.rmsNormBack(
          [countOf(x) / gain.width],
          THREADS,
          out,
          ...[dy, x, gain].map(floatsOf),
          gain.width,
          float(epsilon),
        ),
      ),
    rotateBack: (dy, angles, headDim) => rotatePart(dy, angles, headDim, -1),
    applyBack: (dy, x, pointwise, constant = 1) =>
      ofEachValue('apply', [x, dy], POINTWISE.indexOf(pointwise), float(constant)),
    logSumExp: (x) => ofEachRow('logSumExp', x),
    argMax: (x) => ofEachRow('argMax', x),
  };
}
