import { realpathSync } from 'node:fs';
import type { Session, Tensor } from '../native/environment';
import { Graph } from './graph';
import type { Provider } from './providers';

const SIZE = 64;

/**
 * Whether a session stops reading a supplied weight once it has been created. onnxruntime's docs ask that the buffer
 * outlive the session, but where its products pack their weights it has a copy of its own. This spoils the buffer, and
 * looks at the product in both of the forms that we use.
 */
export async function packsWeights(
  provider: Provider,
  open: (graph: Graph, outputs: string[], constants: Record<string, Tensor>) => Promise<Session>,
): Promise<boolean> {
  const graph = new Graph(provider);
  const shape = [SIZE, SIZE];
  // Any file that exists will do, since it is never read.
  const matrix = { name: 'ones', path: realpathSync(process.execPath), offset: 0, dtype: 'F32', shape } as const;
  const x = graph.input('x');
  const outputs = [0, 1].map((transB) => graph.node('Gemm', [x, graph.suppliedWeight(matrix)], { transB }));
  const ones = (rows: number): Tensor => [new Float32Array(rows * SIZE).fill(1), [rows, SIZE]];
  const constants = Object.fromEntries(graph.supplied.map(({ name }) => [name, ones(SIZE)]));
  const session = await open(graph, outputs, constants);
  for (const [values] of Object.values(constants)) values.fill(Number.NaN);
  const products = outputs.map(() => ones(1));
  session([ones(1)], products);
  // Reading the constants here also keeps them from the collector until the session has run.
  return Object.values(constants).every((_, index) => products[index][0].every((value) => value === SIZE));
}
