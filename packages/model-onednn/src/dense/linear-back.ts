import { linearBackInSlices } from '@locos/host';
import type { Backend } from '@locos/transformer';
import { matmul } from '../native/primitives';
import { roundUp, tensor } from '../native/tensor';
import { rounded, type Workspace } from '../workspace';

const SLICE_VALUES = 2 ** 20;

export function createLinearBack(workspace: Workspace): Backend<Float32Array>['linearBack'] {
  return linearBackInSlices(workspace.scratch, {
    rowsAtOnce: (columns) => roundUp(SLICE_VALUES / columns, 64),
    takesBf16: true,
    addProduct(total, dy, slice, [rows, inner, columns]) {
      const [left, right] = [
        tensor(rounded(workspace, dy), [rows, inner]),
        tensor(rounded(workspace, slice), [inner, columns]),
      ];
      matmul(workspace.engine, tensor(total, [rows, columns]), left, right, { accumulate: true });
    },
  });
}
