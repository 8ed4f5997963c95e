import type { Operations } from '@locos/transformer';
import { linear, linearTransposed } from './linear';
import { applied, slopeOf } from './pointwise';
import type { Graph } from './runtime/graph';

export interface Value {
  name: string;
  width: number;
  /** The input that has as many rows. */
  rowsOf?: string;
}

export function operationsOn(graph: Graph, resident: boolean): Operations<Value> {
  const like = (x: Value, name: string, width = x.width): Value => ({ ...x, name, width });
  /** `result`, with NaN in each row where the squares of `rows` overflow: an infinite total less itself is NaN. */
  function unlessOverflowed(result: string, rows: string): string {
    const total = graph.node('ReduceSum', [graph.node('Mul', [rows, rows]), graph.integers(-1)]);
    return graph.node('Add', [result, graph.node('Sub', [total, total])]);
  }
  const scalar = (value: number): string => graph.floats(Float32Array.of(value));
  const times = (a: string, b: string): string => graph.node('Mul', [a, b]);
  // In fp32 the order of a row's sum depends on where it lies in memory.
  const rowSums = (rows: string): string =>
    graph.toFloat(graph.node('ReduceSum', [graph.widened(rows), graph.integers(-1)]));
  function rotated(x: Value, angles: Value, headDim: number, backwards = false): string {
    const [rows, table] = [x, angles].map(({ name, width }) => graph.reshape(name, 1, -1, width));
    const [cosines, sines] = graph.multiNode('Split', [table], 2, { axis: -1, num_outputs: 2 });
    const inputs = [rows, cosines, backwards ? graph.node('Neg', [sines]) : sines];
    return graph.reshape(
      graph.node('RotaryEmbedding', inputs, {
        num_heads: x.width / headDim,
        rotary_embedding_dim: angles.width < headDim ? angles.width : 0,
      }),
      -1,
      x.width,
    );
  }
  return {
    linear(x, weight, bias) {
      const product = linear(graph, x.name, weight, resident);
      return like(x, bias ? graph.node('Add', [product, graph.floats(bias)]) : product, weight.shape[0]);
    },
    linearTransposed: (x, weight) => like(x, linearTransposed(graph, x.name, weight, resident), weight.shape[1]),
    constant: (values) => ({ name: graph.floats(values), width: values.length }),
    rmsNorm(x, gain, epsilon) {
      const rows = graph.reshape(x.name, -1, gain.width);
      const normed = graph.node('RMSNormalization', [rows, graph.reshape(gain.name, gain.width)], {
        epsilon: { float: epsilon },
      });
      return like(x, graph.reshape(unlessOverflowed(normed, rows), -1, x.width));
    },
    centre: (x) => like(x, graph.node('Sub', [x.name, graph.scaled(rowSums(x.name), 1 / x.width)])),
    rotate(x, angles, headDim) {
      const result = rotated(x, angles, headDim);
      // While the squares of queries and keys are finite, so are their products. The softmax would hide one that is not.
      return like(x, unlessOverflowed(result, result));
    },
    apply: (x, pointwise, constant) => like(x, applied(graph, x.name, pointwise, constant)),
    gate: (gate, x, activation) => like(x, times(applied(graph, gate.name, activation), x.name)),
    timesEach: (a, b) => like(a, times(a.name, b.name)),
    dotRows: (a, b) => like(a, rowSums(times(a.name, b.name)), 1),
    add: (a, b) => like(a, graph.node('Add', [a.name, b.name])),
    normScales(a, b, epsilon) {
      const squares = ({ name }: Value): string => graph.node('ReduceSumSquare', [name, graph.integers(-1)]);
      const scale = (x: Value): string => {
        const meanSquare = graph.node('Add', [graph.node('Div', [squares(x), scalar(x.width)]), scalar(epsilon)]);
        return unlessOverflowed(graph.inDoubles(meanSquare, 'Sqrt', 'Reciprocal'), x.name);
      };
      const name = a
        ? graph.node('Concat', [scale(a), scale(b)], { axis: -1 })
        : graph.node('Pad', [scale(b), graph.integers(0, 1, 0, 0), scalar(1)]);
      return like(b, name, 2);
    },
    logSumExp: (x) => like(x, graph.logSumExp(x.name, graph.node('Softmax', [x.name])), 1),
    rmsNormBack(dy, x, gain, epsilon) {
      const [rows, slopes] = [x, dy].map(({ name }) => graph.reshape(name, -1, gain.width));
      const meanOf = (values: string): string => graph.node('ReduceMean', [values, graph.integers(-1)]);
      const meanSquare = graph.node('Add', [meanOf(times(rows, rows)), scalar(epsilon)]);
      const scale = graph.inDoubles(meanSquare, 'Sqrt', 'Reciprocal');
      const [unit, gained] = [times(rows, scale), times(slopes, gain.name)];
      const across = graph.node('Sub', [gained, times(unit, meanOf(times(gained, unit)))]);
      return like(x, graph.reshape(times(across, scale), -1, x.width));
    },
    rotateBack: (dy, angles, headDim) => like(dy, rotated(dy, angles, headDim, true)),
    applyBack: (dy, x, pointwise, constant) => like(dy, times(dy.name, slopeOf(graph, x.name, pointwise, constant))),
    argMax: (x) => like(x, graph.toFloat(graph.node('ArgMax', [x.name], { axis: -1 })), 1),
  };
}
