// Reverse mode. A subgraph's definition is run once on symbols, which gives the order of its operations and the values
// that their gradients need. Those become further outputs of the same subgraph, so nothing is computed or loaded twice.
import { mapValues, unique } from '@locos/core/internal';
import type { Backend, DeviceArray, Operations, Subgraph, SubgraphDefinition } from '../backend/contract';

/** A value of a definition. */
interface Node {
  width: number;
  constant?: Float32Array;
  /** The values that its gradient goes back to. */
  sources?: Node[];
  /** The values that `back` is given. */
  reads?: Node[];
  /** The gradient at each of the sources, from its own. */
  back?(dy: DeviceArray, ...read: DeviceArray[]): Promise<DeviceArray[]>;
}

type Gradients<Name extends string> = Partial<Record<Name, DeviceArray>>;

/** One run of a subgraph that can be gone back through, for as long as the arrays in `kept` last. */
export interface Tape<In extends string, Out extends string> {
  outputs: Record<Out, DeviceArray>;
  kept: DeviceArray[];
  /** The gradients at the inputs that the given outputs depend on. */
  back(gradients: Gradients<Out>): Promise<Record<In, DeviceArray>>;
}

export type Differentiable<In extends string, Out extends string> = Subgraph<In, Out> & {
  record(inputs: Record<In, DeviceArray>): Promise<Tape<In, Out>>;
};

type Formula = <T>(op: Operations<T>, ...values: T[]) => T;
type Step = (...arrays: DeviceArray[]) => Promise<DeviceArray>;

/** Makes subgraphs differentiable on one backend. */
export class Reverse {
  private readonly steps = new Map<string, Step>();

  constructor(private readonly backend: Backend) {}

  /** A formula as a subgraph of its own, which is prepared at its first call. */
  private step(widths: number[], formula: Formula): Step {
    let subgraph: Subgraph<string, 'result'> | undefined;
    return async (...arrays) => {
      subgraph ??= this.backend.subgraph(
        {
          inputs: Object.fromEntries(widths.map((width, place) => [`x${place}`, width])),
          build: (op, inputs) => ({ result: formula(op, ...Object.values(inputs)) }),
        },
        true,
      );
      return (await subgraph(Object.fromEntries(arrays.map((array, place) => [`x${place}`, array])))).result;
    };
  }

  /** a + b, for rows of `width` values. */
  async add(a: DeviceArray | undefined, b: DeviceArray, width: number): Promise<DeviceArray> {
    const add = this.steps.getOrInsertComputed(`add ${width}`, () =>
      this.step([width, width], (op, x, y) => op.add(x, y)),
    );
    return a ? add(a, b) : b;
  }

  /** Each row of `width` values times its own factor. */
  scale(rows: DeviceArray, factors: DeviceArray, width: number): Promise<DeviceArray> {
    const scale: Formula = (op, x, y) => op.timesEach(x, y);
    return this.steps.getOrInsertComputed(`scale ${width}`, () => this.step([width, 1], scale))(rows, factors);
  }

  /** The operations on symbols. Those with no `back` end a gradient: the network differentiates none of them. */
  private symbols(): Operations<Node> {
    const like = ({ width }: Node): Node => ({ width });
    const through = (sources: Node[], reads: Node[], ...formulas: Formula[]): Node => {
      const [{ width }] = sources;
      const steps = formulas.map((formula) => this.step([width, ...reads.map((read) => read.width)], formula));
      return {
        width,
        sources,
        reads,
        back: (...arrays) => Array.fromAsync(steps.values().map((step) => step(...arrays))),
      };
    };
    return {
      constant: (values) => ({ width: values.length, constant: values }),
      linear: (x, weight) => ({
        width: weight.shape[0],
        sources: [x],
        back: async (dy) => [await this.backend.linearBack(dy, weight)],
      }),
      rmsNorm: (x, { constant }, epsilon) =>
        through([x], [x], (op, dy, input) => op.rmsNormBack(dy, input, op.constant(constant as Float32Array), epsilon)),
      centre: (x) => through([x], [], (op, dy) => op.centre(dy)),
      rotate: (x, angles, headDim) => through([x], [angles], (op, dy, table) => op.rotateBack(dy, table, headDim)),
      apply: (x, pointwise, constant) =>
        pointwise === 'times'
          ? through([x], [], (op, dy) => op.apply(dy, pointwise, constant))
          : through([x], [x], (op, dy, input) => op.applyBack(dy, input, pointwise, constant)),
      timesEach: (a, b) =>
        through(
          [a, b],
          [a, b],
          (op, dy, _, right) => op.timesEach(dy, right),
          (op, dy, left) => (b.width === 1 ? op.dotRows(dy, left) : op.timesEach(dy, left)),
        ),
      gate: (gate, x, activation) =>
        through(
          [gate, x],
          [gate, x],
          (op, dy, open, input) => op.applyBack(op.timesEach(dy, input), open, activation),
          (op, dy, open) => op.gate(open, dy, activation),
        ),
      add: (a, b) => ({ width: a.width, sources: [a, b], back: async (dy) => [dy, dy] }),
      linearTransposed: (_, weight) => ({ width: weight.shape[1] }),
      normScales: () => ({ width: 2 }),
      logSumExp: () => ({ width: 1 }),
      argMax: () => ({ width: 1 }),
      dotRows: () => ({ width: 1 }),
      rmsNormBack: like,
      rotateBack: like,
      applyBack: like,
    };
  }

  subgraph<In extends string, Out extends string>(
    definition: SubgraphDefinition<In, Out>,
    resident: boolean,
  ): Differentiable<In, Out> {
    const inputs = mapValues(definition.inputs, (width): Node => ({ width }));
    const { outputs, made } = buildInOrder(definition, this.symbols(), inputs);
    const names = new Map(
      [...Object.entries<Node>(inputs), ...Object.entries<Node>(outputs)].map(([name, node]) => [node, name]),
    );
    const read = unique(made.flatMap(({ reads = [] }) => reads));
    const saved = read.filter((node) => !names.has(node)).map((node) => made.indexOf(node));
    for (const place of saved) names.set(made[place], `saved${place}`);
    const savedNames = saved.map((place) => `saved${place}`);

    const run = this.backend.subgraph<In, string>(
      {
        ...definition,
        build(op, values) {
          const built = buildInOrder(definition, op, values);
          return {
            ...built.outputs,
            ...Object.fromEntries(saved.map((place) => [`saved${place}`, built.made[place]])),
          };
        },
      },
      resident,
    );

    const record: Differentiable<In, Out>['record'] = async (arrays) => {
      // Views that are all distinct, as the symbols were, so that the definition takes the same steps.
      const results = await run(mapValues(arrays, (array) => array.subarray(0)));
      const arrayOf = (node: Node): DeviceArray =>
        made.includes(node) ? results[names.get(node) as string] : arrays[names.get(node) as In];
      const back: Tape<In, Out>['back'] = async (given) => {
        const gradients = new Map(Object.entries(given).map(([name, dy]) => [outputs[name as Out], dy as DeviceArray]));
        for (const node of made.toReversed()) {
          const { sources = [], reads = [] } = node;
          const dy = gradients.get(node);
          const parts = (dy && (await node.back?.(dy, ...reads.map(arrayOf)))) ?? [];
          for (const [place, part] of parts.entries())
            gradients.set(sources[place], await this.add(gradients.get(sources[place]), part, sources[place].width));
        }
        return mapValues(inputs, (node) => gradients.get(node) as DeviceArray);
      };
      return { outputs: results as Record<Out, DeviceArray>, kept: read.map(arrayOf), back };
    };
    const plain: Subgraph<In, Out> = (arrays, unwanted = [], rounded = []) =>
      run(arrays, [...unwanted, ...savedNames], rounded) as Promise<Record<Out, DeviceArray>>;
    return Object.assign(plain, { record });
  }
}

/** Runs a definition, and lists the result of each operation in order. */
function buildInOrder<In extends string, Out extends string, T>(
  { build }: SubgraphDefinition<In, Out>,
  operations: Operations<T>,
  inputs: Record<In, T>,
): { outputs: Record<Out, T>; made: T[] } {
  const made: T[] = [];
  const listing = mapValues(
    operations as unknown as Record<string, (...args: unknown[]) => T>,
    (operation) =>
      (...args: unknown[]): T => {
        made.push(operation(...args));
        return made[made.length - 1];
      },
  );
  return { outputs: build(listing as unknown as Operations<T>, inputs), made };
}
