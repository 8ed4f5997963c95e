import { range } from '@locos/core';
import { largest, mapValues } from '@locos/core/internal';
import { pause } from '@locos/host';
import type { Backend, SubgraphDefinition } from '@locos/transformer';
import type { Workspace } from '../workspace';
import { createOperations, type Value } from './operations';
import { TILE } from './product-shape';
import { Weights } from './weights';

const NONE = new Float32Array();

/** Subgraphs that are not compiled: a call runs its definition on a tile of rows at a time, which stays in the processor's cache. */
export function createSubgraphs(workspace: Workspace): Backend<Float32Array>['subgraph'] {
  const { engine, scratch } = workspace;
  const weights = new Weights(engine);
  return <In extends string, Out extends string>({ inputs, build }: SubgraphDefinition<In, Out>, resident: boolean) => {
    const operations = createOperations(workspace, (weight, transposed) =>
      weights.slicesOf(weight, transposed, resident),
    );
    // With no rows nothing is computed, but the outputs show their shapes.
    const shapes = build(
      operations,
      mapValues(inputs, (width, name): Value => ({ values: NONE, width, rowsOf: name })),
    );
    const tileOf = (values: Float32Array, width: number, tile: number): Float32Array =>
      values.subarray(tile * TILE * width, (tile + 1) * TILE * width);

    return async (arrays: Record<In, Float32Array>, unwanted: Out[] = []) => {
      const rows = mapValues(inputs, (width, name) => arrays[name].length / width);
      const outputs = mapValues(shapes, ({ width, rowsOf }, name) =>
        unwanted.includes(name) ? NONE : scratch.take(rows[rowsOf as In] * width),
      );
      function runTile(tile: number): void {
        // An array that is given twice is one value, so what is made of it can be shared.
        const known = new Map<Float32Array, Value>();
        const values = mapValues(inputs, (width, name) =>
          known.getOrInsertComputed(arrays[name], (all) => ({ values: tileOf(all, width, tile), width })),
        );
        for (const [name, made] of Object.entries<Value>(build(operations, values)))
          if (!unwanted.includes(name as Out)) tileOf(outputs[name as Out], made.width, tile).set(made.values);
      }
      for (const tile of range(0, Math.ceil(largest(Object.values(rows)) / TILE))) {
        await pause();
        await scratch.during(() => runTile(tile));
      }
      weights.dropStreamed();
      return outputs;
    };
  };
}
