import { range } from '@locos/core';
import { mapValues, unique } from '@locos/core/internal';
import { pause } from '@locos/host';
import type { Operations, Subgraph, SubgraphDefinition } from '@locos/transformer';
import { linear, linearTransposed } from './linear';
import type { Graph } from './runtime/graph';
import type { Runtime, Tensor } from './runtime/runtime';

interface Value {
  name: string;
  width: number;
  /** The input that has as many rows. */
  rowsOf?: string;
}

function operationsOn(graph: Graph, resident: boolean): Operations<Value> {
  const like = (x: Value, name: string, width = x.width): Value => ({ ...x, name, width });
  /** `result`, with NaN in each row where the squares of `rows` overflow: an infinite total less itself is NaN. */
  function unlessOverflowed(result: string, rows: string): string {
    const total = graph.node('ReduceSum', [graph.node('Mul', [rows, rows]), graph.integers(-1)]);
    return graph.node('Add', [result, graph.node('Sub', [total, total])]);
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
    rotate(x, angles) {
      const [rows, table] = [x, angles].map(({ name, width }) => graph.reshape(name, 1, -1, width));
      const halves = graph.multiNode('Split', [table], 2, { axis: -1, num_outputs: 2 });
      const rotated = graph.node('RotaryEmbedding', [rows, ...halves], { num_heads: x.width / angles.width });
      const result = graph.reshape(rotated, -1, x.width);
      // While the squares of queries and keys are finite, so are their products. The softmax would hide one that is not.
      return like(x, unlessOverflowed(result, result));
    },
    gate(gate, x, activation) {
      const open =
        activation === 'silu'
          ? graph.node('com.microsoft:QuickGelu', [gate.name], { alpha: { float: 1 } })
          : graph.node('Gelu', [gate.name], { approximate: 'tanh' });
      return like(x, graph.node('Mul', [open, x.name]));
    },
    add: (a, b) => like(a, graph.node('Add', [a.name, b.name])),
    normScales(a, b, epsilon) {
      const scalar = (value: number): string => graph.floats(Float32Array.of(value));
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
    argMax: (x) => like(x, graph.toFloat(graph.node('ArgMax', [x.name], { axis: -1 })), 1),
  };
}

export function createSubgraph<In extends string, Out extends string>(
  runtime: Runtime,
  { inputs, build, onDemand }: SubgraphDefinition<In, Out>,
  resident: boolean,
): Subgraph<In, Out, Float32Array> {
  let built: Record<Out, Value>;
  const program = runtime.program(
    (graph) => {
      const values = mapValues(inputs, (width, name): Value => ({ name: graph.input(name), width, rowsOf: name }));
      built = build(operationsOn(graph, resident), values);
      return mapValues(built, ({ name }) => name);
    },
    { resident, onDemand },
  );
  return async (arrays) => {
    const rowsIn = (name: In): number => arrays[name].length / inputs[name];
    const outputs = mapValues(built, ({ rowsOf, width }) => runtime.scratch.take(rowsIn(rowsOf as In) * width));
    const rows = (Object.keys(inputs) as In[]).map(rowsIn);
    // Weights that are read at each call need all the rows at once, and rows can be cut only where they go together.
    const parts = resident && unique(rows).length === 1 ? Math.ceil(rows[0] / runtime.provider.rowsPerCall) : 1;
    for (const part of range(0, parts)) {
      await pause();
      const cut = (values: Float32Array, width: number): Tensor => {
        const [first, end] = [part, part + 1].map((edge) => Math.floor((edge * values.length) / width / parts));
        return [values.subarray(first * width, end * width), [end - first, width]];
      };
      await program(
        mapValues(inputs, (width, name) => cut(arrays[name], width)),
        mapValues(built, ({ width }, name) => cut(outputs[name], width)),
      );
    }
    return outputs;
  };
}
