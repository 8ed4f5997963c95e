import { mapValues } from '@locos/core/internal';
import type { Operations, SubgraphDefinition } from '../backend/contract';
import { assertClose, type Checks, DTYPES, type Fixtures, FP32_TOLERANCE, type Rows } from './fixtures';
import { byDifferences, POINTWISE_NAMES, referenceOperations, timesTransposed } from './reference';

/** A subgraph with its inputs. It is built once on the backend and once on the reference. */
interface Case {
  inputs: Record<string, Rows>;
  build: SubgraphDefinition<string, string>['build'];
  /** The widths of inputs that have no rows. */
  widths?: Record<string, number>;
  /** Whether an intermediate value goes into a product or a gate, where it may be rounded. */
  rounds?: boolean;
}

type Cases = (fixtures: Fixtures) => Record<string, Case>;

const EPSILON = 0.05;

const casesOf = <T>(items: readonly T[], make: (item: T) => Case): Record<string, Case> =>
  Object.fromEntries(items.map((item) => [String(item), make(item)]));

const scaled = (rows: Rows, factor: number): Rows => rows.map((row) => row.map((value) => Math.fround(factor * value)));

/** Three rows, of which the squares of the second overflow fp32. */
function overflowing(fixtures: Fixtures, width: number): Rows {
  const [first, second, third] = fixtures.rows(3, width);
  return [first, ...scaled([second], 2 ** 70), third];
}

/** Four rows of ordinary values, and one of values at which every activation is straight or flat. */
const farAndNear = (f: Fixtures): Rows => [
  ...scaled(f.rows(4, f.width(43)), 2),
  ...scaled(f.rows(1, f.width(43)), 128),
];

/** Narrow and wide heads, and heads of which only ten pairs rotate. */
function rotations(f: Fixtures, operation: 'rotate' | 'rotateBack'): Record<string, Case> {
  const [narrow, wide] = [f.width(6, 2), f.width(80, 2)];
  return casesOf(
    [
      [narrow, narrow],
      [wide, wide],
      [wide, 20],
    ],
    ([headDim, turning]) => ({
      inputs: { x: f.rows(4, 3 * headDim), angles: f.rows(4, turning) },
      build: (op, { x, angles }) => ({ y: op[operation](x, angles, headDim) }),
    }),
  );
}

/** The type makes a new operation bring its cases. */
const OPERATIONS: Record<keyof Operations<unknown>, Cases> = {
  constant(f) {
    const values = f.values(f.width(13), 'fp32');
    const inputs = { x: f.rows(3, values.length) };
    return { 'added to each row': { inputs, build: (op, { x }) => ({ y: op.add(x, op.constant(values)) }) } };
  },
  linear(f) {
    const product = (rows: number, width: number, outputs: number, dtype?: (typeof DTYPES)[number]): Case => {
      const weight = f.weight(outputs, width, dtype);
      return { inputs: { x: f.rows(rows, width) }, build: (op, { x }) => ({ y: op.linear(x, weight) }) };
    };
    const [width, outputs] = [f.width(37), f.width(19)];
    const [weight, bias] = [f.weight(outputs, width), f.values(outputs, 'fp32')];
    const turned = f.transposed(weight);
    return {
      ...casesOf(DTYPES, (dtype) => product(67, width, 29, dtype)),
      'a weight that is derived': {
        inputs: { x: f.rows(5, outputs) },
        build: (op, { x }) => ({ y: op.linear(x, turned) }),
      },
      'one row': product(1, f.width(300), 5),
      'a width that is a power of two': product(3, 1024, 11),
      'a bias': { inputs: { x: f.rows(5, width) }, build: (op, { x }) => ({ y: op.linear(x, weight, bias) }) },
      'no rows, beside an input that has some': {
        inputs: { x: f.rows(2, width), none: [] },
        widths: { none: width },
        build: (op, { x, none }) => ({ y: op.linear(x, weight), empty: op.linear(none, weight, bias) }),
      },
    };
  },
  linearTransposed: (f) =>
    casesOf(DTYPES, (dtype) => {
      const weight = f.weight(f.width(21), f.width(35), dtype);
      const inputs = { x: f.rows(dtype === 'F16' ? 1 : 66, weight.shape[0]) };
      return { inputs, build: (op, { x }) => ({ y: op.linearTransposed(x, weight) }) };
    }),
  rmsNorm(f) {
    const norm = (x: Rows, width: number): Case => ({
      inputs: { x, gain: f.rows(1, width) },
      build: (op, { x, gain }) => ({ y: op.rmsNorm(x, gain, EPSILON) }),
    });
    const [narrow, wide] = [f.width(11), f.width(1100)];
    return {
      'whole rows': norm(f.rows(2, wide), wide),
      'three groups a row': norm(f.rows(5, 3 * narrow), narrow),
      'values that epsilon outweighs': norm(scaled(f.rows(2, narrow), 2 ** -12), narrow),
      'an overflow': norm(overflowing(f, narrow), narrow),
    };
  },
  centre: (f) =>
    casesOf([f.width(11), f.width(1100)], (width) => ({
      inputs: { x: f.rows(3, width) },
      build: (op, { x }) => ({ y: op.centre(x) }),
    })),
  rotate: (f) => rotations(f, 'rotate'),
  apply: (f) =>
    casesOf(POINTWISE_NAMES, (name) => ({
      inputs: { x: farAndNear(f) },
      build: (op, { x }) => ({ y: op.apply(x, name, 1.5) }),
    })),
  timesEach: (f) =>
    casesOf([f.width(13), 1], (width) => ({
      inputs: { a: f.rows(5, f.width(13)), b: f.rows(5, width) },
      build: (op, { a, b }) => ({ y: op.timesEach(a, b) }),
    })),
  dotRows(f) {
    const a = f.rows(3, f.width(300));
    return {
      'of wide rows': { inputs: { a, b: scaled(a, -0.5) }, build: (op, { a, b }) => ({ y: op.dotRows(a, b) }) },
    };
  },
  gate: (f) =>
    casesOf(['silu', 'gelu_pytorch_tanh'] as const, (activation) => {
      return {
        inputs: { gate: farAndNear(f), x: f.rows(5, f.width(43)) },
        build: (op, { gate, x }) => ({ y: op.gate(gate, x, activation) }),
      };
    }),
  add: (f) =>
    casesOf([1, 801], (rows) => ({
      inputs: { a: f.rows(rows, f.width(3)), b: scaled(f.rows(rows, f.width(3)), 1.001) },
      build: (op, { a, b }) => ({ y: op.add(a, b) }),
    })),
  normScales(f) {
    const width = f.width(1030);
    const inputs = { a: scaled(f.rows(3, width), 0.25), b: f.rows(3, width) };
    const both: Case['build'] = (op, { a, b }) => ({ y: op.normScales(a, b, EPSILON) });
    return {
      both: { inputs, build: both },
      'only the second': {
        inputs: { b: inputs.b },
        build: (op, { b }) => ({ y: op.normScales(undefined, b, EPSILON) }),
      },
      'an overflow': { inputs: { ...inputs, b: overflowing(f, width) }, build: both },
    };
  },
  logSumExp: (f) =>
    casesOf([3, 1031], (width) => ({
      // The exponentials of the last two rows are beyond fp32.
      inputs: {
        x: f.rows(3, width).map((row, index) => row.map((value) => Math.fround(value + [3, 200, -200][index]))),
      },
      build: (op, { x }) => ({ y: op.logSumExp(x) }),
    })),
  rmsNormBack: (f) =>
    casesOf([1, 3], (groups) => {
      const gain = f.values(f.width(groups === 1 ? 300 : 11));
      const [dy, x] = [f.rows(2, groups * gain.length), scaled(f.rows(2, groups * gain.length), 0.25)];
      return {
        inputs: { dy, x },
        build: (op, { dy, x }) => ({ y: op.rmsNormBack(dy, x, op.constant(gain), EPSILON) }),
      };
    }),
  rotateBack: (f) => rotations(f, 'rotateBack'),
  applyBack: (f) =>
    casesOf(POINTWISE_NAMES, (name) => ({
      // Far out a cap has no slope, so the last row has one value near 0 to set its scale.
      inputs: { dy: f.rows(5, f.width(43)), x: farAndNear(f).map((row) => row.with(0, 0.5)) },
      build: (op, { dy, x }) => ({ y: op.applyBack(dy, x, name, 1.5) }),
    })),
  argMax: (f) =>
    casesOf([5, 2051], (width) => {
      const peaks = [[0], [width - 1], [2, width - 2]];
      const x = f
        .rows(3, width)
        .map((row, index) => row.map((value, at) => (peaks[index].includes(at) ? -1 : value - 4)));
      return { inputs: { x }, build: (op, { x }) => ({ y: op.argMax(x) }) };
    }),
};

/** Operations as the network chains them, which a backend may fuse. */
const chains: Cases = (f) => {
  const [width, headDim] = [f.width(26), f.width(10, 2)];
  const [up, gate, down] = [f.weight(2 * headDim, width), f.weight(2 * headDim, width), f.weight(width, 2 * headDim)];
  const x = scaled(f.rows(9, width), 2 ** -3);
  return {
    ...casesOf(['a norm by head before RoPE', 'a norm across heads before RoPE'], (name) => {
      const gain = f.values(name.includes('by head') ? headDim : 2 * headDim);
      return {
        inputs: { x, angles: f.rows(x.length, headDim) },
        build: (op, { x, angles }) => ({
          y: op.rotate(op.rmsNorm(op.linear(x, up), op.constant(gain), EPSILON), angles, headDim),
        }),
      };
    }),
    'an MLP': {
      inputs: { x, gain: scaled(f.rows(1, width), 2 ** -2) },
      rounds: true,
      build(op, { x, gain }) {
        const normed = op.rmsNorm(x, gain, EPSILON);
        const written = op.linear(op.gate(op.linear(normed, gate), op.linear(normed, up), 'silu'), down);
        return { written, resid: op.add(x, written) };
      },
    },
  };
};

async function check(fixtures: Fixtures, { inputs, build, widths, rounds }: Case, resident: boolean): Promise<void> {
  const { backend } = fixtures;
  let hasWeights = false;
  const reference = referenceOperations((weight) => {
    hasWeights = true;
    return fixtures.rowsOf(weight);
  });
  const expected = build(reference, inputs);
  if (!resident && !hasWeights) return;
  const definition = { inputs: mapValues(inputs, (rows, name) => widths?.[name] ?? rows[0].length), build };
  const subgraph = backend.subgraph(definition, resident);
  const arrays = mapValues(inputs, (rows) => fixtures.upload(rows));
  const names = Object.keys(expected);
  for (const name of names) {
    const whole = await fixtures.read(async () => (await subgraph(arrays))[name]);
    assertClose(name, whole, expected[name], rounds ? fixtures.roundedTolerance : FP32_TOLERANCE);
    const others = names.filter((other) => other !== name);
    if (others.length === 0) continue;
    const alone = await fixtures.read(async () => (await subgraph(arrays, others))[name]);
    assertClose(`${name}, with the other outputs unwanted,`, alone, [[...whole]]);
  }
}

/** Each case with resident weights and, if the backend can stream them, with streamed ones. */
export function operationChecks(fixtures: Fixtures): Record<string, Checks> {
  const ways = fixtures.backend.traits.streaming ? [true, false] : [true];
  return mapValues({ ...OPERATIONS, subgraph: chains }, (cases) =>
    Object.fromEntries(
      Object.entries(cases(fixtures)).flatMap(([name, one]) =>
        ways.map((resident) => [resident ? name : `${name}, streamed`, () => check(fixtures, one, resident)]),
      ),
    ),
  );
}

/** The gradient of a product, with a weight of each type. The first is as odd in height as a vocabulary may be, and too tall to be read at once. */
export function linearBackChecks(f: Fixtures): Checks {
  const checkOf = (dtype: (typeof DTYPES)[number]) => async (): Promise<void> => {
    const weight = f.weight(dtype === 'BF16' ? 301 : f.width(21), f.width(13), dtype);
    const dy = f.rows(dtype === 'F16' ? 1 : 5, weight.shape[0]);
    const expected = byDifferences(dy, f.rows(dy.length, weight.shape[1]), (row) =>
      timesTransposed([row], f.rowsOf(weight)),
    );
    assertClose(
      'the gradient',
      await f.read(() => f.backend.linearBack(f.upload(dy), weight)),
      expected,
      FP32_TOLERANCE,
    );
  };
  return Object.fromEntries(DTYPES.map((dtype) => [dtype, checkOf(dtype)]));
}
