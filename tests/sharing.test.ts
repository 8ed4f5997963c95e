import { mapOutcomes, mean, range } from '@locos/core';
import { chunks } from '@locos/core/internal';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { relativeError, tinyCheckpoint, withConfig } from './support/fixtures';
import { freeingBackend } from './support/freeing-backend';
import { createTestBackend, loadModel, runAll } from './support/models';

const SITES = ['q', 'z', 'resid', 'pattern', 'contribution'];

/** The reference: each token from a pass of its own over the whole sequence, with no cache, draft or neighbour. */
async function runPlainly(model, { tokens, continuation, interventions }) {
  const steps = [];
  const sequence = [...tokens];
  for (let step = 0; step < (continuation.maxTokens ?? continuation.tokens.length); step++) {
    const next = continuation.tokens
      ? { kind: 'forced', tokens: [continuation.tokens[step]] }
      : { kind: 'greedy', maxTokens: 1, stop: 'turn' };
    const [outcome] = await runAll(model, [
      { tokens: [...sequence], continuation: next, interventions, logits: [0, 1, 2] },
    ]);
    if (outcome.steps.length === 0) break;
    steps.push(outcome.steps[0]);
    sequence.push(outcome.steps[0].token);
  }
  const [{ read }] = await runAll(model, [{ tokens: sequence, interventions, watch: { sites: SITES, from: 0 } }]);
  return { steps, read };
}

function tapsAt(model, positions) {
  const directions = positions.map((position) => range(0, 3).map((layer) => model.unembed(position + layer)));
  return SITES.map((site) =>
    ['pattern', 'contribution'].includes(site)
      ? { site, positions, directions, keys: { kind: 'whole' } }
      : { site, positions },
  );
}

// Few distinct tokens and few distinct interventions, so that requests often share and often branch.
const token = fc.integer({ min: 0, max: 2 });
const headChange = { layer: fc.integer({ min: 0, max: 2 }), heads: fc.constantFrom([1], [0, 3]) };
const replacement = (headDim) =>
  fc
    .record({
      ...headChange,
      site: fc.constantFrom('q', 'z'),
      from: fc.constantFrom(0, 0, 3, 8),
      recorded: fc.constantFrom(0, 4),
    })
    .map(({ recorded, ...change }) => {
      const values = new Float32Array(change.heads.length * headDim * (recorded || 1)).map((_, i) => 2 * Math.sin(i));
      return { ...change, put: recorded ? { recording: values } : { vector: values } };
    });
const blocking = fc
  .record({ ...headChange, from: fc.integer({ min: 2, max: 20 }) })
  .map((change) => ({ ...change, site: 'scores', block: [change.from >> 2, change.from] }));
const interventionsOf = (headDim) => fc.array(fc.oneof(replacement(headDim), blocking), { maxLength: 2 });
const scenario = (headDim) =>
  fc.record({
    prefix: fc.array(token, { maxLength: 14, size: 'max' }),
    conditions: fc.array(interventionsOf(headDim), { minLength: 1, maxLength: 3 }),
    calls: fc.array(
      fc.array(
        fc.record({
          shared: fc.nat(14),
          own: fc.array(token, { minLength: 1, maxLength: 6 }),
          forced: fc.option(fc.array(token, { minLength: 1, maxLength: 3 }), { freq: 2 }),
          maxTokens: fc.integer({ min: 1, max: 7 }),
          rightDraft: fc.nat(7),
          wrongDraft: fc.array(token, { maxLength: 2 }),
          lookBack: fc.nat(3),
        }),
        { minLength: 1, maxLength: 4 },
      ),
      { minLength: 1, maxLength: 2 },
    ),
  });

describe.each([
  ['olmo2', { blockSize: 4, passRows: 7, cacheRows: 45, carriedRows: 90, runningRequests: 5 }],
  ['gemma3', { blockSize: 3, passRows: 100, cacheRows: 1000, runningRequests: 64 }],
  ['qwen3', { blockSize: 256, passRows: 1, cacheRows: 1, carriedRows: 0, runningRequests: 1 }],
  ['olmo3', { blockSize: 4, passRows: 7, cacheRows: 30, carriedRows: 30, runningRequests: 2 }, { frees: true }],
])('%s with limits %j', (family, limits, { frees } = {}) => {
  test('sharing changes nothing', async () => {
    const endToken = 278;
    const folder = withConfig(family, { eos_token_id: endToken, ...(family === 'gemma3' && { sliding_window: 5 }) });
    const backend = frees && { createBackend: freeingBackend().createBackend };
    const [shared, plain] = [await loadModel(folder, { limits, ...backend }), await loadModel(folder)];
    const property = fc.asyncProperty(scenario(shared.shape.headDim), async ({ prefix, conditions, calls }) => {
      for (const call of calls) {
        const cases = [];
        for (const spec of call) {
          for (const interventions of conditions) {
            const tokens = [...prefix.slice(0, spec.shared), ...spec.own];
            const continuation = spec.forced
              ? { kind: 'forced', tokens: spec.forced }
              : { kind: 'greedy', maxTokens: spec.maxTokens, stop: 'turn' };
            const watch = { sites: SITES, from: Math.max(0, tokens.length - 1 - spec.lookBack) };
            const request = { tokens, continuation, interventions, watch, logits: [0, 1, 2] };
            const expected = await runPlainly(plain, request);
            continuation.draft = [
              ...expected.steps.slice(0, spec.rightDraft).map((step) => step.token),
              ...spec.wrongDraft,
            ];
            cases.push({ request, expected });
          }
        }
        const outcomes = await runAll(
          shared,
          cases.map(({ request }) => request),
          { prefix },
        );
        for (const [index, { request, expected }] of cases.entries()) {
          const { steps, read } = outcomes[index];
          const numbers = (list) => list.flatMap(({ logProb, logits }) => [logProb, ...logits]);
          expect(steps.map((step) => [step.position, step.token])).toEqual(
            expected.steps.map((step) => [step.position, step.token]),
          );
          expect(relativeError(numbers(steps), numbers(expected.steps))).toBeLessThan(1e-4);
          const taps = tapsAt(shared, range(request.watch.from, request.tokens.length + Math.max(0, steps.length - 1)));
          const [actual, wanted] = [await read(taps), await expected.read(taps)];
          for (const tap of taps.keys())
            expect(relativeError(actual[tap].values, wanted[tap].values)).toBeLessThan(1e-4);
        }
      }
    });
    await fc.assert(property, { seed: 7, numRuns: frees ? 15 : 60 });
  });
});

describe('the work done', () => {
  /** Counts the rows that go through each kind of subgraph. */
  async function countingModel(limits) {
    const calls = { logits: 0 };
    const rows = { keys: 0, queries: 0, mlp: 0, logits: 0 };
    const createBackend = async () => {
      const backend = await createTestBackend();
      const subgraph = (definition, resident) => {
        const run = backend.subgraph(definition, resident);
        return async (inputs) => {
          const outputs = await run(inputs);
          const count = (inputs.hidden?.length ?? 0) / 32;
          if (outputs.logits) calls.logits++;
          if (outputs.keys) rows.queries += inputs.queryInput.length / 32;
          rows[outputs.keys ? 'keys' : outputs.logits ? 'logits' : 'mlp'] += count;
          return outputs;
        };
      };
      return { ...backend, subgraph };
    };
    return { rows, calls, model: await loadModel(tinyCheckpoint('olmo2'), { createBackend, limits }) };
  }
  const one = { kind: 'forced', tokens: [9] };
  const prefix = range(0, 20);

  test('a shared prefix is computed once, and the last layer only finishes rows that are read', async () => {
    const { rows, model } = await countingModel();
    await runAll(
      model,
      [30, 31, 32].map((last) => ({ tokens: [...prefix, last, last], continuation: one })),
    );
    expect(rows).toEqual({ keys: 3 * 26, queries: 2 * 26 + 3, mlp: 2 * 26 + 3, logits: 3 });
  });

  test('conditions share the layers below their first difference', async () => {
    const { rows, model } = await countingModel();
    const zero = (head) => [{ site: 'q', layer: 1, heads: [head], from: 0, put: { vector: new Float32Array(8) } }];
    await runAll(
      model,
      [0, 1, 2].map((head) => ({ tokens: prefix, continuation: one, interventions: zero(head) })),
    );
    expect(rows).toMatchObject({ keys: 20 + 20 + 60, mlp: 20 + 60 + 3 });
  });

  test.each([
    [2, 20 + 20 + 20],
    [0, 2 * (20 + 40 + 40)],
  ])('four conditions that part in layer %i run together as far as their caches fit', async (layer, keys) => {
    const { rows, model } = await countingModel({ cacheRows: 42 });
    const zero = (head) => [{ site: 'q', layer, heads: [head], from: 0, put: { vector: new Float32Array(8) } }];
    await runAll(
      model,
      range(0, 4).map((head) => ({ tokens: prefix, continuation: one, interventions: zero(head) })),
    );
    expect(rows.keys).toBe(keys);
  });

  test.each([
    // Of 3 layers, a condition has those above its first to itself. There is room for 2.1 caches of 20 tokens.
    [[2, 2, 2, 2], true],
    [[0, 2, 1], true],
    [[0, 0, 1], false],
    [[2, 2, 2, 2, 2], false],
  ])('the model says whether conditions that begin in layers %j fit together', async (firstLayers, fits) => {
    const { model } = await countingModel({ cacheRows: 42, conditions: 4 });
    expect(model.cachesFit(20, firstLayers)).toBe(fits);
  });

  test('a prefix is kept between calls, and gives the bits of a fresh one', async () => {
    const { rows, model } = await countingModel();
    const request = { tokens: [...prefix.slice(0, 12), 40], continuation: one };
    const [first] = await runAll(model, [request], { prefix: prefix });
    rows.keys = 0;
    const [second] = await runAll(model, [request], { prefix: prefix });
    expect(rows.keys).toBe(3);
    expect(second.steps).toEqual(first.steps);
  });

  test('long outputs decode beside the next prompts, with the bits that they have alone', async () => {
    const requests = range(0, 4).map((first) => ({
      tokens: range(10 * first + 5, 10 * first + 15),
      continuation: { kind: 'greedy', maxTokens: 12, stop: 'turn' },
    }));
    async function run(carriedRows) {
      let passes = 0;
      const createBackend = async () => {
        const backend = await createTestBackend();
        const lookUp = (...args) => ++passes && backend.memory.lookUp(...args);
        return { ...backend, memory: { ...backend.memory, lookUp } };
      };
      const model = await loadModel(tinyCheckpoint('qwen3'), {
        createBackend,
        limits: { runningRequests: 1, carriedRows },
      });
      return { steps: (await runAll(model, requests)).map(({ steps }) => steps), passes };
    }
    const [alone, carried] = [await run(0), await run(1000)];
    expect(carried.steps).toEqual(alone.steps);
    expect([alone.passes, carried.passes]).toEqual([4 + 4 * 11, 4 + 11]);
  });

  test.each([7, 256])('a repeat is drafted, rightly or not, and changes nothing (blocks of %i)', async (blockSize) => {
    const { rows, calls, model } = await countingModel({ blockSize });
    const request = {
      tokens: prefix,
      continuation: { kind: 'greedy', maxTokens: 120, stop: 'turn' },
      watch: { sites: SITES, from: prefix.length - 1 },
      logits: [0, 1, 2],
    };
    const [{ steps, read }] = await runAll(model, [request]);
    const [logits, passes] = [rows.logits, calls.logits];
    const expected = await runPlainly(model, request);
    expect(steps.map((step) => step.token)).toEqual(expected.steps.map((step) => step.token));
    const taps = tapsAt(
      model,
      steps.map((step) => step.position),
    );
    const [actual, wanted] = [await read(taps), await expected.read(taps)];
    for (const tap of taps.keys()) expect(relativeError(actual[tap].values, wanted[tap].values)).toBeLessThan(1e-4);
    // With no drafts both would equal the steps. A right one saves a pass, and a wrong one costs a row.
    expect(passes).toBeLessThan(steps.length);
    expect(logits).toBeGreaterThan(steps.length);
  });

  test.each(['scores', 'q', 'z'])('an intervention at %s may begin inside a drafted repeat', async (site) => {
    const { model } = await countingModel();
    const continuation = { kind: 'greedy', maxTokens: 24, stop: 'turn' };
    const [{ steps }] = await runAll(model, [{ tokens: prefix, continuation: { ...continuation, maxTokens: 120 } }]);
    // By now the model goes round in a loop, so it drafts from its first step on.
    const tokens = [...prefix, ...steps.map(({ token }) => token)];
    for (const from of range(tokens.length, tokens.length + 8)) {
      const what = site === 'scores' ? { block: [0, from] } : { put: { vector: new Float32Array(4 * 8) } };
      const request = { tokens, continuation, interventions: [{ site, layer: 1, heads: range(0, 4), from, ...what }] };
      const [[actual], expected] = [await runAll(model, [request]), await runPlainly(model, request)];
      const logProbs = (outcome) => outcome.steps.map(({ logProb }) => logProb);
      expect(relativeError(logProbs(actual), logProbs(expected))).toBeLessThan(1e-4);
    }
  });

  test('a right draft is checked in the pass of the prompt', async () => {
    const { rows, model } = await countingModel();
    const continuation = { kind: 'greedy', maxTokens: 40, stop: 'turn' };
    const [{ steps }] = await runAll(model, [{ tokens: prefix, continuation }]);
    const draft = steps.map((step) => step.token);
    let layers = 0;
    rows.keys = 0;
    const [drafted] = await runAll(model, [{ tokens: prefix, continuation: { ...continuation, draft } }], {
      onProgress: () => layers++,
    });
    expect(draft).toHaveLength(40);
    expect(drafted.steps.map((step) => step.token)).toEqual(draft);
    // Progress is reported after each layer, and after the tokens are chosen.
    expect([layers, rows.keys]).toEqual([3 + 1, 3 * (20 + 39)]);
  });
});

describe('a request for means', () => {
  const tokens = range(0, 30);
  const sites = ['q', 'z', 'normScale'];
  const summing = (site, ...spans) => ({ tokens, means: { site, spans } });
  const load = () => loadModel(tinyCheckpoint('olmo2'), { limits: { blockSize: 7 } });

  const forced = { kind: 'forced', tokens: [1, 2] };
  const meanOf = async ({ read }, site, span) =>
    (await read([{ site, positions: range(...span), mean: true }]))[0].values;

  test.each([
    ['no prefix', []],
    ['a prefix that holds some of the spans', tokens.slice(0, 18)],
    ['a prefix that holds them all', tokens],
  ])(
    'gets the means of the rows, beside requests that share its tokens and watch in any way, with %s',
    async (_, prefix) => {
      const model = await load();
      const [rows] = await runAll(model, [{ tokens, watch: { sites, from: 0 } }]);
      const others = [
        { tokens: tokens.slice(0, 10), watch: { sites: ['resid'], from: 4 } },
        { tokens: [...tokens.slice(0, 20), 99], continuation: forced },
      ];
      for (const site of sites) {
        const [{ values }] = await rows.read([{ site, positions: tokens }]);
        const width = values.length / tokens.length;
        for (const ends of [
          [0, 30],
          [0, 9, 3, 17],
          [0, 12, 10, 25],
          [22, 30],
        ]) {
          const spans = chunks(ends, 2);
          const summed = await mapOutcomes(
            model,
            [{ ...summing(site, ...spans), continuation: forced }, ...others],
            (outcome) => outcome.index === 0 && Promise.all(spans.map((span) => meanOf(outcome, site, span))),
            { prefix },
          );
          for (const [place, span] of spans.entries()) {
            const means = range(0, width).map((column) =>
              mean(range(...span).map((row) => values[row * width + column])),
            );
            expect(relativeError(summed[0][place], means)).toBeLessThan(1e-5);
          }
        }
      }
    },
  );

  test('is refused anything else', async () => {
    const model = await load();
    const [{ read }] = await runAll(model, [summing('q', [0, 30])]);
    await expect(read([{ site: 'q', positions: tokens }])).rejects.toThrow('did not watch');
    await expect(read([{ site: 'q', positions: [3], mean: true }])).rejects.toThrow('did not watch');
    await expect(read([{ site: 'z', positions: tokens, mean: true }])).rejects.toThrow('did not watch');
    for (const request of [summing('q', [0, 31]), summing('q', [4, 4]), summing('pattern', [0, 4])])
      await expect(runAll(model, [request])).rejects.toThrow('Means need');
  });
});
