import { range } from '@locos/core';
import { mapValues, unique } from '@locos/core/internal';
import { pause } from '@locos/host';
import type { Subgraph, SubgraphDefinition } from '@locos/transformer';
import { operationsOn, type Value } from './operations';
import type { Runtime, Tensor } from './runtime/runtime';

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
  return async (arrays, unwanted = []) => {
    const rowsIn = (name: In): number => arrays[name].length / inputs[name];
    const outputs = mapValues(built, ({ rowsOf, width }, name) =>
      unwanted.includes(name) ? new Float32Array() : runtime.scratch.take(rowsIn(rowsOf as In) * width),
    );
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
        mapValues(built, ({ width }, name) => (unwanted.includes(name) ? undefined : cut(outputs[name], width))),
      );
    }
    return outputs;
  };
}
