import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { queryMean, queryZero } from '@locos/ablation';
import { trials } from '@locos/benchmark-trials';
import { defineAblation, defineScorer, formatHead, mapHeads, range } from '@locos/core';
import { onnx } from '@locos/model-onnx';
import { resolveConfig, runStudy } from '@locos/runner';
import { contrastivePooled } from '@locos/scorer-attention';
import { locos } from '@locos/scorer-locos';
import { wu } from '@locos/scorer-wu';
import { scriptedAdapter, scriptedModel } from '@locos/testkit';
import { describe, expect, test } from 'vitest';
import { loadPlugins } from '../apps/cli/src/plugins/load-plugins';
import { locos as command } from './support/command';
import { DATA, readJson, scratchFile, scratchFolder, tinyCheckpoint } from './support/fixtures';

const fileOf = (rows) => scratchFile('trials.json', JSON.stringify(rows));
const rowsOf = (cue, answer = (index) => `Name${index}`) =>
  range(0, 20).map((index) => {
    const needle = `Name${index} ${cue} key${index}.`;
    return { id: index, context: `It rained. ${needle} It cleared.`, needle, question: 'Who?', answer: answer(index) };
  });
const study = (settings) =>
  runStudy({
    adapter: scriptedAdapter(scriptedModel({ head: { layer: 1, head: 2 }, cue: 'hides' })),
    model: 'scripted',
    benchmark: trials(),
    data: fileOf(rowsOf('hides')),
    out: scratchFolder(),
    ...settings,
  });
const scorerOf = (reduce, more = {}) =>
  defineScorer({ name: 'mine', description: '', observe: { taps: () => [], reduce }, ...more });

test("a further experiment ablates the main one's heads, and each ablation is tested", async () => {
  const ablation = { engine: queryMean(), ks: [1], controls: ['bottom'] };
  const consensus = { rankings: ['locos', 'wu.other'], ks: [1] };
  const { rows, scores, run } = await study({
    detection: { scorers: [locos()] },
    evaluation: { ablation: { ...ablation, consensus } },
    experiments: {
      other: {
        benchmark: trials(),
        data: fileOf(rowsOf('hides a')),
        detection: { scorers: [wu()] },
        evaluation: { ablation: { ...ablation, rankings: ['locos'] } },
      },
    },
  });
  expect(Object.keys(scores)).toEqual(['locos', 'wu.other']);
  expect(
    rows.filter(({ k }) => k > 0).map(({ experiment, heads, metrics }) => [experiment, heads, metrics.accuracy.mean]),
  ).toEqual([
    [undefined, 'locos', 0],
    [undefined, 'bottom', 1],
    [undefined, 'locos&wu.other', 0],
    ['other', 'locos', 0],
    ['other', 'bottom', 1],
  ]);
  // All ten needles lose, which two of the 1,024 ways of flipping signs would match.
  const tests = rows[2].tests.filter(({ metric }) => metric === 'accuracy');
  expect(tests.map(({ against, p }) => [against, p])).toEqual([
    ['none', 2 / 1024],
    ['bottom', 2 / 1024],
  ]);
  expect(run.experiments.other.evaluation.settings.ablation.calibration).toEqual(
    run.evaluation.settings.ablation.calibration,
  );
});

test('a pooled score is a ratio of sums, and not a mean of ratios', async () => {
  const { terms, pooled } = contrastivePooled();
  const perTrial = [
    [3, 3, -1, 1],
    [0, 1, -1, 4],
  ];
  const reduce = (_, { trial, model }) =>
    Object.fromEntries(
      terms.map((term, index) => [term, mapHeads(model.shape, () => perTrial[Number(trial.id)][index])]),
    );
  const { scores } = await study({ detection: { scorers: [scorerOf(reduce, { terms, pooled })], limit: 2 } });
  expect(scores.mine[0].score).toBeCloseTo(3 / 4 - 2 / 5);
});

test('a trial that a scorer leaves out counts for the others, and is NaN in its own file', async () => {
  const reduce = (_, { trial, model }) => (trial.id === '0' ? null : mapHeads(model.shape, () => Number(trial.id)));
  const out = scratchFolder();
  const { scores, trialScores } = await study({ detection: { scorers: [scorerOf(reduce), locos()], limit: 3 }, out });
  expect([scores.mine[0].score, trialScores.mine.trials.map(({ id }) => id), trialScores.locos.trials.length]).toEqual([
    1.5,
    ['1', '2'],
    3,
  ]);
  expect(readFileSync(join(out, 'scores', 'mine.npy')).readFloatLE(128)).toBeNaN();
});

test('a probe that was finished before a failure is not run again', async () => {
  const probed = [];
  let failAt = 3;
  const probe = async ({ trial, model }) => {
    if (probed.length === failAt) throw new Error('No more');
    probed.push(trial.id);
    return mapHeads(model.shape, () => 1);
  };
  const settings = {
    detection: { scorers: [defineScorer({ name: 'mine', description: '', probe })], limit: 5 },
    out: scratchFolder(),
  };
  await expect(study(settings)).rejects.toThrow(/scorer "mine" failed at experiments.test.ts:\d+: No more/);
  failAt = -1;
  await study(settings);
  expect(probed.toSorted()).toEqual(['0', '1', '2', '3', '4']);
});

describe('a plugin that misbehaves is named', () => {
  const sweep = (interventions) => ({
    evaluation: {
      ablation: {
        engine: defineAblation({ name: 'mine', description: '', interventions }),
        listed: [{ layer: 0, head: 0 }],
      },
    },
  });
  const benchmark = (changes) => ({ benchmark: { ...trials(), name: 'mine', ...changes }, evaluation: {} });
  const far = { taps: () => [{ site: 'pattern', positions: [0], keys: { kind: 'whole' } }], reduce: () => null };
  test.each([
    [
      'a missing term',
      { detection: { scorers: [scorerOf(() => new Float32Array(12), { terms: ['more'] })] } },
      /"mine" gave no scores.*"more"/,
    ],
    ['no trial scored', { detection: { scorers: [scorerOf(() => null)] } }, /"mine" left out all 20/],
    [
      'a tap out of reach',
      {
        adapter: onnx(),
        model: tinyCheckpoint('llama'),
        detection: { scorers: [wu(), scorerOf(0, { observe: far })], answers: 'forced', limit: 1 },
      },
      /"mine" failed: A tap names position 0/,
    ],
    [
      'a short vector',
      sweep(() => [{ site: 'q', layer: 0, heads: [0], from: 0, put: { vector: new Float32Array(3) } }]),
      /ablation "mine" failed/,
    ],
    ['no list', sweep(() => undefined), /ablation "mine" failed/],
    [
      'an item with no answers',
      benchmark({ load: async () => [{ id: 'a', cluster: 'a' }] }),
      /benchmark "mine", field "0.prompt"/,
    ],
    [
      'a metric that is NaN',
      benchmark({ judge: () => ({ passed: true, metrics: { accuracy: Number.NaN } }) }),
      /benchmark "mine" made of/,
    ],
  ])('%s', (_, settings, message) => expect(study(settings)).rejects.toThrow(message));
});

test('sampling depends on the seed, and not on what else is run', async () => {
  const plain = trials();
  const sampling = { temperature: 3 };
  const load = async (...args) =>
    (await plain.load(...args)).map((item) => ({ ...item, decoding: { maxTokens: 6, stop: 'turn', sampling } }));
  const outputs = async (seed, evaluation) => {
    const { generations } = await study({
      adapter: onnx(),
      model: tinyCheckpoint('llama'),
      benchmark: { ...plain, load },
      seed,
      evaluation,
    });
    return generations.slice(0, 2).map(({ output }) => output);
  };
  const first = await outputs(1, { limit: 2 });
  expect(
    await outputs(1, { limit: 5, ablation: { engine: queryZero(), listed: [{ layer: 0, head: 0 }], controls: [] } }),
  ).toEqual(first);
  expect(await outputs(2, { limit: 2 })).not.toEqual(first);
});

describe('the paper preset', () => {
  test("has the paper's grids, and one option cuts every experiment down", async () => {
    const plugins = await loadPlugins({});
    const whole = resolveConfig({ preset: 'paper' }, plugins);
    expect([whole.lengths.length, whole.depths.length, whole.set.nolima, whole.evaluation.lengths.at(-1)]).toEqual([
      10,
      10,
      { names: 3 },
      16_000,
    ]);
    expect(Object.keys(whole.experiments)).toEqual(['niah', 'causal', 'controls', 'musique', 'babilong']);
    const cut = resolveConfig(
      { preset: 'paper', limit: 7, lengths: [500], k: [2], scorer: ['wu'], only: ['causal', 'musique'] },
      plugins,
    );
    const { causal, musique } = cut.experiments;
    expect([
      cut.evaluation.lengths,
      causal.lengths,
      causal.detection.limit,
      musique.lengths,
      musique.evaluation.limit,
    ]).toEqual([[500], [500], 7, undefined, 7]);
    expect(musique.evaluation.ablation).toMatchObject({ rankings: ['wu'], ks: [2] });
  });

  test.each([
    ['qwen3', {}, { temperature: 0.6, topP: 0.95, topK: 20 }],
    ['gemma3_text', {}, { temperature: 1, topP: 0.95, topK: 64 }],
    ['olmo3', {}, { temperature: 1, topP: 0.95 }],
    ['qwen3', { temperature: '0' }, { temperature: '0' }],
    ['qwen3', { thinking: 'false' }, { thinking: 'false' }],
  ])('has %s sample as the authors did while it thinks, given %j', async (family, musique, expected) => {
    const plugins = await loadPlugins({});
    const { completeOptions, experiments } = resolveConfig({ preset: 'paper', set: { musique } }, plugins);
    expect(completeOptions(experiments.musique.set, { family }).musique).toEqual({ thinking: true, ...expected });
  });

  test('fits its lens through the library too, and only once', async () => {
    const config = { preset: 'paper', benchmark: 'starter', only: ['main'], scorer: ['locos-lens'], answers: 'forced' };
    const small = {
      model: tinyCheckpoint('olmo2'),
      limit: 1,
      lengths: [700],
      depths: [50],
      maxNewTokens: 1,
      k: [1],
      control: ['none'],
    };
    const settings = resolveConfig({ ...config, ...small, out: scratchFolder() }, await loadPlugins({}));
    const stagesOf = async () => {
      const stages = [];
      const { scores } = await runStudy({ ...settings, onEvent: ({ stage }) => stages.push(stage) });
      return [stages.includes('fit lens'), Object.keys(scores)];
    };
    expect([await stagesOf(), await stagesOf()]).toEqual([
      [true, ['locos-lens']],
      [false, ['locos-lens']],
    ]);
  });

  test.skipIf(!DATA)('runs every experiment from a config file', async () => {
    const config = scratchFile(
      'study.yaml',
      `preset: paper\ndata: ${JSON.stringify(DATA)}\nout: study\nanswers: forced\nlimit: 2\nlengths: 500\nk: [2, 50]\n` +
        'maxNewTokens: 2\ncontrolSeeds: 1\nexperiments: {musique: {limit: 9}}\nset: {musique: {paragraphs: 4}, babilong: {tasks: qa2}, contrastive: {floor: 0}}\n',
    );
    const { out, rows, scores } = JSON.parse(
      await command('run', '--config', config, '--model', tinyCheckpoint('olmo2'), '--json'),
    );
    expect(out).toBe(join(config, '..', 'study'));
    expect(Object.keys(scores)).toEqual(expect.arrayContaining(['locos-lens', 'contrastive.niah', 'causal.causal']));
    const ablated = rows.filter(({ heads }) => heads === 'locos');
    expect(ablated.map(({ benchmark }) => benchmark)).toEqual(['nolima', 'niah', 'controls', 'musique', 'babilong']);
    expect(new Set(ablated.map(({ ablated }) => ablated.join()))).toEqual(
      new Set([scores.locos.slice(0, 2).map(formatHead).join()]),
    );
    expect(readJson(out, 'run.json').evaluation.notes.join()).toContain('k = 50 is left out');
    const { options } = readJson(out, 'run.json').experiments.musique.evaluation.settings.benchmark;
    expect(options).toMatchObject({ thinking: true, temperature: 1, topP: 0.95 });
    expect(existsSync(join(out, 'analysis.json'))).toBe(true);
  });
});

test('a template that differs by one character shows in run.json', async () => {
  const fingerprints = async (template) => {
    const model = tinyCheckpoint('llama', { 'chat_template.jinja': template });
    return (await study({ adapter: onnx(), model, detection: { scorers: [wu()], answers: 'forced', limit: 1 } })).run
      .fingerprints;
  };
  const [first, second] = [
    await fingerprints('{{ messages[0].content }}.'),
    await fingerprints('{{ messages[0].content }}!'),
  ];
  expect(Object.keys(first).filter((name) => first[name] !== second[name])).toEqual(['template']);
});
