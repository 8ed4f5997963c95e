import { mapValues } from '@locos/core/internal';
import type { Backend } from '@locos/transformer';
import { type Allocation, CardArray } from './arrays';
import type { Workspace } from './memory';
import { createOperations, type Value } from './operations';

const NOTHING: Allocation = { address: 0, bytes: 0 };

/** Subgraphs that are not compiled: each call runs its definition, which queues kernels. */
export function createSubgraphs(workspace: Workspace): Backend<CardArray>['subgraph'] {
  const operations = createOperations(workspace);
  return ({ inputs, build }) =>
    async (arrays, unwanted = [], rounded = []) => {
      // An array that is given twice is one value, so what is made of it can be shared.
      const known = new Map<CardArray, Value>();
      const values = mapValues(inputs, (width, name) =>
        known.getOrInsertComputed(arrays[name], () => operations.given(arrays[name], width)),
      );
      return mapValues(build(operations, values), (value, name) => {
        const type = rounded.includes(name) ? workspace.type : 'F32';
        return new CardArray(unwanted.includes(name) ? NOTHING : value.as(type), type);
      });
    };
}
