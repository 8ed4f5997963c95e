import { join } from 'node:path';
import { queryZero } from '@locos/ablation';
import { starter } from '@locos/benchmark-starter';
import { ALL_SITES, defineScorer, mapHeads } from '@locos/core';
import { writeTensors } from '@locos/safetensors';
import {
  checkAblation,
  checkBenchmark,
  checkModelAdapter,
  checkScorer,
  scriptedAdapter,
  scriptedModel,
} from '@locos/testkit';
import { beforeAll, describe, expect, test } from 'vitest';
import { BUILT_IN } from '../apps/cli/src/plugins/built-in';
import { DATA, scratchFile, scratchFolder, tinyCheckpoint } from './support/fixtures';
import { loadModel } from './support/models';

const ofKind = (wanted) => BUILT_IN.filter(({ kind }) => kind === wanted);
const scripted = () => scriptedModel({ head: { layer: 1, head: 2 }, cue: 'lives' });

describe('the built-in', () => {
  test.each(ofKind('scorer'))('scorer $name conforms', async (scorer) => {
    const file = join(scratchFolder(), 'lens.safetensors');
    const tensors = [1, 2].map((layer) => ({ name: `${layer}.weight`, shape: [1, 1], values: Float32Array.of(0) }));
    await writeTensors(file, tensors, {});
    const options = { 'locos-lens': { file } }[scorer.name];
    // The planted head attends alike at every step, so it shows no contrast between steps or questions.
    await checkScorer(scorer, { options, retrieves: !/^(contrastive|qrhead)/.test(scorer.name) });
  });

  test.each(ofKind('ablation'))('engine $name conforms', (engine) =>
    checkAblation(engine, { silences: true, options: { streaming: { sink: 0, recent: 0 } }[engine.name] }),
  );

  // cuda.test.ts checks the adapter that needs a card.
  test.each(ofKind('model').filter(({ name }) => name !== 'cuda'))('adapter $name conforms', (adapter) =>
    checkModelAdapter(adapter, { model: tinyCheckpoint('olmo2') }),
  );

  test.for(ofKind('benchmark'))('benchmark $name conforms', async (benchmark, { skip }) => {
    if (['starter', 'ruler'].includes(benchmark.name)) return checkBenchmark(benchmark);
    if (benchmark.name === 'trials') {
      const rows =
        'context,needle,question,answer\nSo. Mira ran.,Mira ran.,Who?,Mira\nOmar sat. No.,Omar sat.,Who?,Omar';
      return checkBenchmark(benchmark, { data: scratchFile('mine.csv', rows) });
    }
    skip(!DATA, 'needs LOCOS_TEST_DATA');
    await checkBenchmark(benchmark, { data: join(DATA, benchmark.name) });
  });
});

test('the scripted model conforms', () => checkModelAdapter(scriptedAdapter(scripted()), { model: 'any' }));

describe('the suites refuse', () => {
  const constant = ({ model }, value = 1) => mapHeads(model.shape, () => value);
  let calls = 0;

  test.each([
    ['a finite number', { probe: (context) => constant(context, Number.NaN) }],
    ['Float32Array', { probe: () => new Float32Array(3) }],
    ['"extra"', { terms: ['extra'], probe: constant }],
    ['the same each time', { probe: (context) => constant(context, calls++) }],
    ['score some trial', { probe: () => null }],
    ['leave the trial', { probe: (context) => context.trial.item.answers.push('x') && constant(context) }],
    ['planted head 1-2 first', { probe: constant }],
    [
      'tap only',
      { observe: { taps: () => [{ site: 'z', positions: [0] }], reduce: (_, context) => constant(context) } },
    ],
    [
      '`sites` that it declares',
      {
        observe: {
          sites: ['q'],
          taps: ({ steps }) => [{ site: 'z', positions: [steps[0].position] }],
          reduce: (_, context) => constant(context),
        },
      },
    ],
    ['boom', { probe: () => Promise.reject(new Error('boom')) }],
  ])('a scorer: %s', (rule, parts) =>
    expect(checkScorer(defineScorer({ name: 'bad', description: 'd', ...parts }), { retrieves: true })).rejects.toThrow(
      new RegExp(`"bad" does not conform: .*${rule}`),
    ),
  );

  const edited = (change) => ({
    interventions: (context) =>
      queryZero()
        .interventions(context)
        .map((one) => ({ ...one, ...change })),
  });
  test.each([
    ['only the heads', edited({ layer: 1, heads: [2], put: { vector: new Float32Array(1) } })],
    ['finite values a position', edited({ put: { vector: new Float32Array(9) } })],
    ['before its starting position', edited({ site: 'scores', block: [0, 3] })],
    ['declare a `calibration`', { interventions: ({ heads, meanOf }) => meanOf(heads[0]) }],
    ['take the answer away', { interventions: () => [] }],
  ])('an engine: %s', (rule, parts) =>
    expect(checkAblation({ ...queryZero(), ...parts }, { silences: true })).rejects.toThrow(rule),
  );

  const loading = (change) => ({
    load: async (settings) => (await starter().load(settings, {})).map((item) => ({ ...item, ...change() })),
  });
  test.each([
    ['its own id', loading(() => ({ id: 'a' }))],
    ['inside its prompt', loading(() => ({ spans: { evidence: [[0, 1e6]] } }))],
    ['on one side', loading(() => ({ cluster: 'a' }))],
    ['the same items', loading(() => ({ group: String(calls++) }))],
    ['fail an empty output', { judge: () => ({ passed: true, metrics: {} }) }],
    ['between 0 and 1', { judge: (_, output) => ({ passed: output !== '', metrics: { percent: 100 } }) }],
  ])('a benchmark: %s', (rule, parts) => expect(checkBenchmark({ ...starter(), ...parts })).rejects.toThrow(rule));

  test.each([
    ['its own index', (run) => (requests) => run(requests.slice(0, 1))],
    ['signal is aborted', (run) => (requests) => run(requests)],
  ])('an adapter: %s', (rule, spoil) => {
    const model = scripted();
    return expect(
      checkModelAdapter(scriptedAdapter({ ...model, run: spoil(model.run) }), { model: 'any' }),
    ).rejects.toThrow(rule);
  });
});

describe('an adapter of a real network is refused', () => {
  let model: object;
  beforeAll(async () => {
    model = await loadModel(tinyCheckpoint('olmo2'));
    return model.close;
  });
  const same = (value) => value;
  /** Checks the model with each request, outcome, tap and reading passed through a change. */
  function check({ request = same, outcome = same, tap = same, reading = same }) {
    async function* run(requests, options) {
      for await (const one of model.run(requests.map(request), options)) {
        const read = async (taps) => (await one.read(taps.map(tap))).map((got, index) => reading(got, taps[index]));
        yield outcome({ ...one, read }, requests[one.index]);
      }
    }
    return checkModelAdapter(scriptedAdapter({ ...model, run, close: async () => {} }), { model: 'any' });
  }
  const changing = (change) => ({ request: (one) => ({ ...one, interventions: one.interventions?.flatMap(change) }) });
  const INTERVENTION_SITES = ['q', 'z', 'scores'];

  test('only if something is wrong with it', () => expect(check({})).resolves.toBeUndefined());

  test.each(INTERVENTION_SITES)('if it ignores interventions at %s', (site) =>
    expect(check(changing((one) => (one.site === site ? [] : one)))).rejects.toThrow(`an intervention at "${site}"`),
  );

  test.each(INTERVENTION_SITES)('if those at %s show in the taps, but never reach the output', (site) => {
    let plain: object[];
    const outcome = (one, { interventions, watch }) => {
      if (watch && !interventions) plain = one.steps;
      return interventions?.[0].site === site ? { ...one, steps: plain } : one;
    };
    return expect(check({ outcome })).rejects.toThrow(`at "${site}" change the output's probability`);
  });

  test.each(ALL_SITES)('if it gives zeros for the tap %s', (site) => {
    const reading = (got, tap) => (tap.site === site ? { ...got, values: got.values.fill(0) } : got);
    return expect(check({ reading })).rejects.toThrow(`other than 0 for the tap "${site}"`);
  });

  test.each([
    ['z', 'q'],
    ['mlpOut', 'resid'],
    ['contribution', 'pattern'],
  ])('if it answers the tap %s with %s', (site, other) =>
    expect(check({ tap: (one) => (one.site === site ? { ...one, site: other } : one) })).rejects.toThrow(
      `"${other}" and "${site}" values of their own`,
    ),
  );

  const inSteps = (change) => ({
    outcome: (one) => ({ ...one, steps: one.steps.map((step) => ({ ...step, ...change(step) })) }),
  });
  const withKeys = (kind, keys) => ({ tap: (one) => (one.keys?.kind === kind ? { ...one, keys } : one) });
  test.each([
    ['not all 0', inSteps(() => ({ logProb: 0 }))],
    ['the `logits` asked for', inSteps(({ logits }) => ({ logits: logits.map(() => 0) }))],
    ['the mean of', { tap: (one) => (one.mean ? { ...one, positions: one.positions.slice(1) } : one) }],
    ['by span', withKeys('sum', { kind: 'sum', groups: [[[0, Infinity]], []] })],
    ['the top key', withKeys('top', { kind: 'whole' })],
    [
      'along the directions',
      {
        tap: (one) =>
          one.directions ? { ...one, directions: one.directions.map((all) => all.map((by) => by.map(() => 1))) } : one,
      },
    ],
    ['leave the positions before', changing((one) => ({ ...one, from: one.site === 'scores' ? one.from : 0 }))],
    ["replace a head's query", changing((one) => ({ ...one, heads: one.heads.toSorted() }))],
    ['hide the keys', changing((one) => (one.block ? { ...one, block: [1, one.block[1]] } : one))],
  ])('if it breaks the rule: %s', (rule, fault) => expect(check(fault)).rejects.toThrow(rule));
});
