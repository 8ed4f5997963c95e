import { linearBackInSlices } from '@locos/host';
import type { Backend } from '@locos/transformer';
import type { Program, Runtime } from './runtime/runtime';

/** The CPU cuts a longer sum at places that depend on its number of threads. */
const SLICE_ROWS = 128;

export function createLinearBack(runtime: Runtime): Backend<Float32Array>['linearBack'] {
  const compile = (halves: boolean): Program<'total'> =>
    runtime.program((graph) => {
      const inputs = [
        graph.input('dy'),
        halves ? graph.halfInput('slice') : graph.input('slice'),
        graph.input('soFar'),
      ];
      return { total: graph.node('Gemm', inputs) };
    });
  const [ofFloats, ofHalves] = [compile(false), compile(true)];
  return linearBackInSlices(runtime.scratch, {
    rowsAtOnce: () => SLICE_ROWS,
    takesBf16: runtime.provider.complete,
    addProduct(total, dy, slice, [rows, inner, columns]) {
      const soFar = runtime.output(rows, columns);
      soFar[0].set(total);
      const feeds = { dy: [dy, [rows, inner]], slice: [slice, [inner, columns]], soFar } satisfies Parameters<
        typeof ofFloats
      >[0];
      return (slice instanceof Float32Array ? ofFloats : ofHalves)(feeds, { total: [total, [rows, columns]] });
    },
  });
}
