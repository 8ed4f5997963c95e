import { mapValues, range } from '@locos/core';
import {
  BYTES_PER_VALUE,
  type Operations,
  type Stage,
  type StageDefinition,
  type StoredTensor,
} from '@locos/transformer';
import type { Graph } from './graph';
import type { Feed, Runtime } from './runtime';

/** A matrix is converted to fp32 in slices of at most this many values, which bounds what conversion costs in memory. */
const SLICE_VALUES = 2 ** 26;

interface Value {
  name: string;
  width: number;
}

function sliceRows(matrix: StoredTensor): StoredTensor[] {
  const [rows, columns] = matrix.shape;
  const step = Math.floor(SLICE_VALUES / columns);
  return range(0, Math.ceil(rows / step)).map((slice) => ({
    ...matrix,
    offset: matrix.offset + slice * step * columns * BYTES_PER_VALUE[matrix.dtype],
    shape: [Math.min(step, rows - slice * step), columns],
  }));
}

function operationsOn(graph: Graph): Operations<Value> {
  const like = ({ width }: Value, name: string): Value => ({ name, width });
  return {
    linear(x, weight, bias) {
      const parts = sliceRows(weight).map((slice) => graph.node('Gemm', [x.name, graph.weight(slice)], { transB: 1 }));
      const product = parts.length === 1 ? parts[0] : graph.node('Concat', parts, { axis: 1 });
      return { name: bias ? graph.node('Add', [product, graph.floats(bias)]) : product, width: weight.shape[0] };
    },
    linearTransposed: (x, weight) => ({
      name: graph.node('Gemm', [x.name, graph.weight(weight)]),
      width: weight.shape[1],
    }),
    rmsNorm(x, gain, epsilon) {
      const inputs = [graph.reshape(x.name, -1, gain.length), graph.floats(gain)];
      return like(
        x,
        graph.reshape(graph.node('RMSNormalization', inputs, { epsilon: { float: epsilon } }), -1, x.width),
      );
    },
    rotate(x, cos, sin) {
      const batched = [x, cos, sin].map(({ name, width }) => graph.reshape(name, 1, -1, width));
      const rotated = graph.node('RotaryEmbedding', batched, { num_heads: x.width / (2 * cos.width) });
      return like(x, graph.reshape(rotated, -1, x.width));
    },
    activate: (x, activation) =>
      like(
        x,
        activation === 'silu'
          ? graph.node('com.microsoft:QuickGelu', [x.name], { alpha: { float: 1 } })
          : graph.node('Gelu', [x.name], { approximate: 'tanh' }),
      ),
    add: (a, b) => like(a, graph.node('Add', [a.name, b.name])),
    multiply: (a, b) => like(a, graph.node('Mul', [a.name, b.name])),
    logSumExp: (x) => ({ name: graph.logSumExp(x.name, graph.node('Softmax', [x.name])), width: 1 }),
    sumOfSquares: (x) => ({ name: graph.node('ReduceSumSquare', [x.name, graph.integers(-1)]), width: 1 }),
  };
}

export function createStage<In extends string, Out extends string>(
  runtime: Runtime,
  { inputs, build }: StageDefinition<In, Out>,
  resident: boolean,
): Stage<In, Out> {
  const program = runtime.program((graph) => {
    const values = mapValues(inputs, (width, name): Value => ({ name: graph.input(name), width }));
    return mapValues(build(operationsOn(graph), values), ({ name }) => name);
  }, resident);
  return (arrays) =>
    program(mapValues(inputs, (width, name): Feed => [arrays[name], [arrays[name].length / width, width]]));
}
