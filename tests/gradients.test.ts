// The gradient taps, against PyTorch's autograd: see benchmarks/oracle/gradients.py.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ALL_SITES, range } from '@locos/core';
import { describe, expect, test } from 'vitest';
import { FIXTURES, floats, readJson, relativeError, tinyCheckpoint } from './support/fixtures';
import { freeingBackend } from './support/freeing-backend';
import { inBf16, loadModel, noBf16, runAll } from './support/models';

const FAMILIES = readdirSync(join(FIXTURES, 'models'));
const WHOLE = { keys: { kind: 'whole' } };

/** Our error in each of the oracle's tensors. */
async function errorsOf(model, name) {
  const expected = readJson(FIXTURES, 'gradients', `${name}.json`);
  const { tokens, needle, positions, stride, replacement } = expected;
  const every = range(positions[0], tokens.length);
  const errors = {};
  for (const [title, { target, share, changes = [], sites }] of Object.entries(expected.cases)) {
    const put = { vector: new Float32Array(model.shape.headDim).fill(replacement) };
    const interventions = changes.map((change) => (change.site === 'scores' ? change : { ...change, put }));
    const [{ read }] = await runAll(model, [{ tokens, interventions, watch: { sites, from: positions[0] } }]);
    const fields = {
      patternGradient: WHOLE,
      keyEffect: { ...WHOLE, positions: every, mean: true },
      effect: { positions: every, hide: [needle], share: Array.isArray(share) ? Float32Array.from(share) : share },
    };
    const readings = await read(sites.map((site) => ({ site, positions, target, ...fields[site] })));
    for (const [index, site] of sites.entries()) {
      const kept = readings[index].values.filter((_, at) => at % stride === 0);
      errors[`${title} ${site}`] = relativeError(kept, floats(expected[`${title} ${site}`]));
    }
  }
  await model.close();
  console.log(`${name} in ${model.precision}: the largest error is ${Math.max(...Object.values(errors))}`);
  return errors;
}

const beyond = (errors, bound) => Object.entries(errors).filter(([, error]) => !(error < bound));

test.each(FAMILIES)('a tiny %s has the gradients of autograd', async (family) => {
  const errors = await errorsOf(await loadModel(tinyCheckpoint(family)), family);
  expect([Object.keys(errors).length, beyond(errors, 1e-4)]).toEqual([16, []]);
});

test('and so has SmolLM2-135M, on real weights', async () => {
  const errors = await errorsOf(await loadModel('HuggingFaceTB/SmolLM2-135M-Instruct'), 'smollm2-135m');
  expect(beyond(errors, 1e-4)).toEqual([]);
});

test.for(['olmo3', 'qwen2'])('in bf16 on the CPU, a tiny %s has them but for rounding', async (family, { skip }) => {
  skip(!!noBf16, noBf16);
  const errors = await errorsOf(await loadModel(tinyCheckpoint(family), inBf16()), family);
  expect(beyond(errors, 0.1)).toEqual([]);
});

test('they do not depend on the blocks, the rows at once, or what is freed in between', async () => {
  const { createBackend, held } = freeingBackend();
  const limits = { blockSize: 16, tapPositions: 7 };
  expect(
    beyond(await errorsOf(await loadModel(tinyCheckpoint('gemma3'), { createBackend, limits }), 'gemma3'), 1e-4),
  ).toEqual([]);
  expect([...held.blocks].filter(({ capacity }) => capacity > limits.blockSize)).toEqual([]);
});

describe('a gradient tap', () => {
  const tokens = range(1, 60);
  const target = { kind: 'logOdds', position: 50, token: 3 };
  const tap = { site: 'zGradient', positions: [40, 50, 55], target };
  async function outcome(settings = {}, given = tokens) {
    const model = await loadModel(tinyCheckpoint('qwen3'), settings);
    return (await runAll(model, [{ tokens: given, watch: { sites: ALL_SITES, from: given.length - 1 } }]))[0];
  }

  test('is 0 after its target, and has the same bits beside others', async () => {
    const { read } = await outcome();
    const [alone] = await read([tap]);
    const third = alone.values.length / 3;
    expect([
      alone.values.subarray(third, 2 * third).some(Boolean),
      alone.values.subarray(2 * third).some(Boolean),
    ]).toEqual([true, false]);
    const effect = { ...tap, site: 'effect', hide: [[3, 9]] };
    const [beside] = await read([tap, effect, { ...effect, hide: [[0, 2]] }, { ...tap, positions: [20] }]);
    expect(beside.values).toEqual(alone.values);
  });

  test('shares one pass with those of its target and first position', async () => {
    const { createBackend, counts } = freeingBackend();
    const { read } = await outcome({ createBackend });
    const before = counts.passes;
    await read([tap, { ...tap, site: 'keyEffect', ...WHOLE }, { ...tap, site: 'effect', hide: [[3, 9]] }]);
    expect(counts.passes - before).toBe(1);
  });

  test.each([
    [{ target: undefined }, 'needs a target'],
    [{ target: { kind: 'logProb', steps: [] } }, 'needs a target'],
    [{ target: { ...target, token: 1e6 } }, 'tokens to be among'],
    [{ target: { ...target, kind: 'logitDifference' } }, 'tokens to be among'],
    [{ target: { ...target, position: 59 } }, 'between 0 and 58'],
    [{ positions: [-1] }, 'between 0 and 58'],
    [{ site: 'effect' }, 'needs hide'],
    [{ site: 'effect', hide: [[30, 41]] }, 'before its first position'],
    [{ site: 'effect', hide: [[3, 9]], share: 2 }, 'a share between'],
    [{ site: 'keyEffect', keys: { kind: 'top', count: 2 }, mean: true }, 'no mean'],
  ])('with %j is refused', async (change, message) => {
    await expect((await outcome()).read([{ ...tap, ...change }])).rejects.toThrow(message);
  });

  test('over too many positions is refused', async () => {
    const { read } = await outcome({}, Array(520).fill(5));
    await expect(read([{ ...tap, positions: [7], target: { ...target, position: 519 } }])).rejects.toThrow(
      'within 512',
    );
  });
});
