// Each backend against the fp64 reference. WebGPU's turn is in webgpu.test.ts, which runs where it has a driver.
import { createCudaBackend } from '@locos/model-cuda';
import { createOneDnnBackend } from '@locos/model-onednn';
import { createOnnxBackend } from '@locos/model-onnx';
import { checkBackend } from '@locos/transformer';
import { describe, expect, test } from 'vitest';
import { noBf16, onCuda } from './support/models';

const check = (backend, settings?) => checkBackend(backend, settings).finally(backend.close);

test('the CPU conforms, with resident and with streamed weights', async () => {
  await expect(check(await createOnnxBackend(2))).resolves.toBeUndefined();
});

test('and in bf16', async ({ skip }) => {
  skip(!!noBf16, noBf16);
  await expect(check(await createOneDnnBackend(2))).resolves.toBeUndefined();
});

test.for(['fp32', 'bf16'])('CUDA conforms in %s', async (precision, { skip }) => {
  skip(!onCuda, 'needs LOCOS_TEST_DEVICE=cuda');
  await expect(check(await createCudaBackend({ precision }))).resolves.toBeUndefined();
});

describe('a planted fault is found', () => {
  const toBf16 = (values) =>
    new Float32Array(new Uint32Array(values.slice().buffer).map((bits) => (bits >>> 16) << 16).buffer);
  const inOperations =
    (change, when = () => true) =>
    (backend) => ({
      subgraph({ build, ...definition }, resident) {
        const faulty = (op, inputs) => build({ ...op, ...(when(resident) && change(op)) }, inputs);
        return backend.subgraph({ ...definition, build: faulty }, resident);
      },
    });
  const inMemory =
    (change) =>
    ({ memory }) => ({ memory: { ...memory, ...change(memory) } });
  const inKernels = (change) => (backend) => ({
    attention(shape) {
      const kernels = backend.attention(shape);
      return { ...kernels, ...change(kernels) };
    },
  });
  const inShape = (change) => (backend) => ({
    attention: (shape) => backend.attention({ ...shape, ...change(shape) }),
  });
  const inSequences = (change) =>
    inKernels(({ attend }) => ({
      attend: (queries, layer, sequences) =>
        attend(
          queries,
          layer,
          sequences.map((one) => ({ ...one, ...change(one) })),
        ),
    }));
  const inOutputs = (change) => (backend) => ({
    subgraph(...args) {
      const subgraph = backend.subgraph(...args);
      return async (inputs, unwanted) => {
        const outputs = Object.entries(await subgraph(inputs));
        return Object.fromEntries(outputs.map(([name, values]) => [name, change(values, inputs, unwanted)]));
      };
    },
  });
  const noBias = (op) => ({ linear: (x, weight) => op.linear(x, weight) });
  const wider = inShape(({ windows }) => ({ windows: windows.map((window) => window && window + 1) }));

  test.each([
    ['constant', 'rounding', inOperations((op) => ({ constant: (values) => op.constant(toBf16(values)) }))],
    ['linear', 'no bias', inOperations(noBias)],
    ['linear', 'no bias when streamed', inOperations(noBias, (resident) => !resident)],
    ['linearTransposed', 'an error of 0.01%', inOutputs((values) => values.map((value) => 1.0001 * value))],
    ['rmsNorm', 'no epsilon', inOperations((op) => ({ rmsNorm: (x, gain) => op.rmsNorm(x, gain, 0) }))],
    ['rmsNorm', 'an overflow that gives 0', inOutputs((values) => values.map((value) => value || 0))],
    [
      'rotate',
      'turning twice',
      inOperations((op) => ({ rotate: (x, ...by) => op.rotate(op.rotate(x, ...by), ...by) })),
    ],
    ['gate', 'SiLU for GELU', inOperations((op) => ({ gate: (gate, x) => op.gate(gate, x, 'silu') }))],
    ['centre', 'no mean taken off', inOperations((op) => ({ centre: (x) => op.apply(x, 'times', 1) }))],
    [
      'apply',
      'the tanh form for exact GELU',
      inOperations((op) => ({ apply: (x, name, c) => op.apply(x, name === 'gelu' ? 'gelu_pytorch_tanh' : name, c) })),
    ],
    [
      'applyBack',
      'the function for its slope',
      inOperations((op) => ({ applyBack: (dy, ...rest) => op.timesEach(dy, op.apply(...rest)) })),
    ],
    [
      'rmsNormBack',
      'no epsilon',
      inOperations((op) => ({ rmsNormBack: (dy, x, gain) => op.rmsNormBack(dy, x, gain, 0) })),
    ],
    ['rotateBack', 'turning forwards', inOperations((op) => ({ rotateBack: op.rotate }))],
    ['attend', 'no cap', inShape(() => ({ scoreCap: undefined }))],
    [
      'softmaxBack',
      'never alone',
      inKernels(({ softmaxBack }) => ({ softmaxBack: (...args) => softmaxBack(...args.with(3, false)) })),
    ],
    ['weighKeys', 'a window one key too wide', wider],
    ['spread', 'a window one key too wide', wider],
    ['add', 'rounding', inOutputs(toBf16)],
    [
      'normScales',
      'no first scale',
      inOperations((op) => ({ normScales: (_, ...rest) => op.normScales(undefined, ...rest) })),
    ],
    ['logSumExp', 'an overflow', inOutputs((values) => values.map((value) => Math.log(Math.fround(Math.exp(value)))))],
    [
      'argMax',
      'the last of equals',
      inOutputs((values, { x }) =>
        values.map((at, row) =>
          x.subarray((row * x.length) / 3, ((row + 1) * x.length) / 3).lastIndexOf(x[(row * x.length) / 3 + at]),
        ),
      ),
    ],
    [
      'subgraph',
      'other bits for fewer outputs',
      inOutputs((values, _, unwanted) => values.map((value) => (unwanted ? value * (1 + 2 ** -22) : value))),
    ],
    ['upload', 'rounding', inMemory(() => ({ upload: toBf16 }))],
    ['download', 'no copy', inMemory(() => ({ download: async (array) => array }))],
    [
      'pick',
      'sorted indices',
      inMemory(({ pick }) => ({
        pick: (array, indices) =>
          pick(
            array,
            indices.toSorted((a, b) => a - b),
          ),
      })),
    ],
    [
      'sumRows',
      'sums in fp32',
      inMemory(({ concat }) => ({
        sumRows: (parts, width) =>
          concat(
            parts.map((part) =>
              part.reduce(
                (sums, value, at) => sums.with(at % width, sums[at % width] + value),
                new Float32Array(width),
              ),
            ),
          ),
      })),
    ],
    ['concat', 'another order', inMemory(({ concat }) => ({ concat: (parts) => concat(parts.toReversed()) }))],
    ['keep', 'no copy', inMemory(() => ({ keep: (parts) => parts }))],
    ['overwrite', 'one copy only', inMemory(({ overwrite }) => ({ overwrite: ([first]) => overwrite([first]) }))],
    ['lookUp', 'no scale', inMemory(({ lookUp }) => ({ lookUp: (weight, rows) => lookUp(weight, rows, 1) }))],
    [
      'work',
      'recycling what is live',
      inMemory(({ work }) => ({ work: (task) => work((recycle) => task(() => recycle())) })),
    ],
    ['work', 'tasks that overlap', inMemory(() => ({ work: (task) => task(() => {}) }))],
    ['multiply', 'swapped sides', ({ multiply }) => ({ multiply: (a, b, rows) => multiply(b, a, rows) })],
    ['allocate', 'a spare row', inKernels(({ allocate }) => ({ allocate: (capacity) => allocate(capacity + 1) }))],
    [
      'store',
      'no offset',
      inKernels(({ store }) => ({ store: (writes) => store(writes.map((one) => ({ ...one, at: 0 }))) })),
    ],
    ['attend', 'a window one key too wide', wider],
    ['attend', 'a scale of its own', inShape(({ headDim }) => ({ attentionScale: headDim ** -0.5 }))],
    ['attend', 'one blocking only', inSequences(({ blockings }) => ({ blockings: blockings.slice(0, 1) }))],
    [
      'attend',
      "another sequence's rows",
      inSequences(({ cache }) => ({
        cache: cache.map((one) => ({ ...one, end: one.start + one.blocks[0].capacity })),
      })),
    ],
    ['pattern', 'a window one key too wide', wider],
    [
      'pattern',
      'blocking too early',
      inKernels(({ pattern }) => ({
        pattern: (queries, view, blockings) =>
          pattern(
            queries,
            view,
            blockings.map((one) => ({ ...one, from: one.from - 1 })),
          ),
      })),
    ],
    ['contributions', 'zeros', inKernels(() => ({ contributions: async (pattern) => pattern.map(() => 0) }))],
    ['reduce', 'a window one key too wide', wider],
  ])('in %s: %s', async (member, _, fault) => {
    const backend = await createOnnxBackend(1);
    // The message must come from a comparison, and not from a fault that merely throws.
    await expect(check({ ...backend, ...fault(backend) }, { only: [member] })).rejects.toThrow(
      new RegExp(`^${member} \\(.*\\): .* has .*, not `, 'm'),
    );
  });
});
