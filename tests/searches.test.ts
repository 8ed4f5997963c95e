import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { needleKnockout, queryZero } from '@locos/ablation';
import { starter } from '@locos/benchmark-starter';
import { trials } from '@locos/benchmark-trials';
import { defineScorer, mapHeads, parseHead, range } from '@locos/core';
import { mergeShards, resolveConfig, runShard, runStudy } from '@locos/runner';
import { planShards } from '@locos/runner/internal';
import { knockout } from '@locos/scorer-causal';
import { locos } from '@locos/scorer-locos';
import { scriptedAdapter, scriptedModel } from '@locos/testkit';
import { describe, expect, test } from 'vitest';
import { loadPlugins } from '../apps/cli/src/plugins/load-plugins';
import { answerOf } from '../packages/report/src/words/answer';
import { locos as command } from './support/command';
import { scratchFile, scratchFolder, tinyCheckpoint } from './support/fixtures';

function fileOf(count, cue = 'hides') {
  const rows = range(0, count).map((id) => {
    const needle = `Name${id} ${cue} key${id}.`;
    return { id, context: `It rained. ${needle} It cleared.`, needle, question: 'Who?', answer: `Name${id}` };
  });
  return scratchFile('trials.json', JSON.stringify(rows));
}

/** Head 1-2 alone retrieves. `asked` gathers the requests that the model is given. */
function settingsOf(settings, asked = []) {
  const model = scriptedModel({ head: parseHead('1-2'), cue: 'hides' });
  const run = (requests, options) => {
    asked.push(...requests.map((request) => ({ ...request, text: model.tokenizer.decode(request.tokens) })));
    return model.run(requests, options);
  };
  const adapter = scriptedAdapter({ ...model, run });
  return { adapter, model: 'scripted', benchmark: trials(), data: fileOf(20), out: scratchFolder(), ...settings };
}
const study = (settings) => runStudy(settingsOf(settings));
const scorerOf = (score) =>
  defineScorer({
    name: 'mine',
    description: '',
    observe: {
      taps: () => [],
      reduce: (_, { trial, model }) => mapHeads(model.shape, ({ layer, head }) => score(4 * layer + head, +trial.id)),
    },
  });
const accuracies = (rows) =>
  rows.filter(({ k }) => k > 0).map(({ heads, k, metrics }) => [heads, k, metrics.accuracy.mean]);

describe('until stable', () => {
  const detection = (scorer, k = 1) => ({ scorers: [scorer], untilStable: { k } });

  test('a clear top stops at the first look, and resumes with no work', async () => {
    const asked = [];
    const settings = settingsOf({ data: fileOf(200), detection: detection(locos()) }, asked);
    const first = await runStudy(settings);
    expect(first.run.detection.stable).toMatchObject({ k: 1, confidence: 0.95, settled: true, planned: 200 });
    expect([first.run.trials.run, first.trialScores.locos.trials.length, asked.length]).toEqual([32, 32, 32]);
    expect((await runStudy(settings)).scores).toEqual(first.scores);
    expect(asked).toHaveLength(32);
  });

  test('a tie runs every trial, and gives the scores of a plain run', async () => {
    const [data, scorer] = [fileOf(100), scorerOf((_, trial) => trial)];
    const { run, scores } = await study({ data, detection: detection(scorer) });
    expect([run.trials.run, run.detection.stable.settled, scores.mine[0].score]).toEqual([100, false, 49.5]);
  });

  test('a sorted file does not mislead it', async () => {
    const scorer = scorerOf((head, trial) => Number(head === (trial < 50 ? 0 : 5)));
    const { run, scores } = await study({ data: fileOf(400), detection: detection(scorer) });
    expect(run.detection.stable.settled).toBe(true);
    expect(scores.mine[5].score).toBeGreaterThan(scores.mine[0].score);
  });

  test.each([
    [{ k: 12 }, 'from 1 to 11'],
    [{ share: 0 }, '`stableShare`'],
    [{ confidence: 1 }, '`stableConfidence`'],
  ])('%o is refused', (untilStable, message) =>
    expect(study({ detection: { scorers: [locos()], untilStable } })).rejects.toThrow(message),
  );

  test('a config raises the default limit, and needs the option for its settings', async () => {
    const plugins = await loadPlugins({});
    const { detection, evaluation } = resolveConfig({ untilStable: true }, plugins);
    expect([detection.limit, evaluation.limit]).toEqual([1000, 32]);
    expect(() => resolveConfig({ stableShare: 0.8 }, plugins)).toThrow('`untilStable`');
  });
});

describe('the minimal set', () => {
  // It ranks the planted head seventh.
  const detection = { scorers: [scorerOf((head) => -head)] };
  const evaluation = (more) => ({ ablation: { engine: queryZero(), minimal: true, controls: ['bottom'], ...more } });

  test('is the planted head, beside the ranking and the controls at its size, and resumes with no work', async () => {
    const asked = [];
    const settings = settingsOf({ detection, evaluation: evaluation() }, asked);
    const results = await runStudy(settings);
    expect(accuracies(results.rows)).toEqual([
      ['minimal', 1, 0],
      ['mine', 1, 1],
      ['bottom', 1, 1],
    ]);
    expect(results.run.evaluation.minimal).toMatchObject({ ranking: 'mine', heads: ['1-2'], before: 1, after: 0 });
    expect(answerOf(results).verdict).toContain('Ablating the minimal set of 1 head takes accuracy');
    const { length } = asked;
    expect((await runStudy(settings)).rows).toEqual(results.rows);
    expect(asked).toHaveLength(length);
  });

  test('is searched for on other rows than it is judged on', async () => {
    const asked = [];
    const listed = ['0-0', '1-2', '2-2'].map(parseHead);
    const { generations } = await runStudy(settingsOf({ evaluation: evaluation({ listed, controls: [] }) }, asked));
    const searched = asked.filter(({ interventions }) => interventions?.length === 2);
    const judged = new Set(generations.map(({ answer }) => answer));
    expect([judged.size, searched.length]).toEqual([10, 20]);
    expect(searched.filter(({ text }) => judged.has(/Name\d+/.exec(text)[0]))).toEqual([]);
  });

  test.each([
    ['too few candidates', { detection, evaluation: evaluation({ ks: [6] }) }, 'together the top 6 of mine take'],
    [
      'a model that never answers',
      { data: fileOf(20, 'has'), evaluation: evaluation({ listed: [parseHead('1-2')], controls: ['random'] }) },
      'scores 0',
    ],
  ])('is missing, with a note, for %s', async (_, settings, note) => {
    const { rows, run } = await study(settings);
    expect(rows.map(({ heads }) => heads)).toEqual(['none', 'no-needle']);
    expect(run.evaluation.notes.join()).toContain(note);
  });

  test('cannot be kept, or halve a log-probability', async () => {
    await expect(study({ detection, evaluation: evaluation({ keep: true }) })).rejects.toThrow('`keep`');
    await expect(study({ detection, evaluation: { ...evaluation(), metric: 'goldLogProb' } })).rejects.toThrow(
      '`metric',
    );
  });

  test('and a detection until stable refuse shards', async () => {
    const shard = { index: 0, count: 2 };
    await expect(runShard(settingsOf({ detection, evaluation: evaluation() }), shard)).rejects.toThrow('`minimal`');
    await expect(planShards(settingsOf({ detection: { ...detection, untilStable: {} } }), [2])).rejects.toThrow(
      '`untilStable`',
    );
  });
});

test('knockout tries only the heads that pass its screen, and scores the logit that the answer loses', async () => {
  const asked = [];
  const settings = {
    detection: { scorers: [knockout()], limit: 2 },
    set: { knockout: { readers: 2, writers: 1, gradients: 1 } },
  };
  const { scores } = await runStudy(settingsOf(settings, asked));
  expect(asked.filter(({ interventions }) => interventions)).toHaveLength(2 * 2);
  // The planted head is worth a logit of 20, and every other logit is 0.
  expect(scores.knockout.map(({ score }) => score)).toEqual(
    range(0, 12).map((at) => expect.closeTo(at === 6 ? 20 : 0)),
  );
});

test('the planted head suffices and no other does, in one process and in shards', async () => {
  const ablation = { engine: needleKnockout(), keep: true, ks: [1, 12], controls: ['bottom'] };
  const settings = { detection: { scorers: [locos()] }, evaluation: { ablation } };
  const results = await study(settings);
  expect(accuracies(results.rows)).toEqual([
    ['locos', 1, 1],
    ['locos', 12, 1],
    ['bottom', 1, 0],
    ['bottom', 12, 1],
  ]);
  expect([results.rows[2].kept, results.rows[2].ablated.length]).toEqual([['1-2'], 11]);

  const sharded = settingsOf(settings);
  for (const _ of range(0, 2)) {
    for (const index of [0, 1]) await runShard(sharded, { index, count: 2 });
    await mergeShards(sharded);
  }
  expect((await mergeShards(sharded)).results.rows).toEqual(results.rows);
});

test.each([
  [
    '1-2',
    /all but the listed head leaves accuracy .* not a statistically significant loss\. They are significantly better/,
  ],
  ['0-0', /all but the listed head takes accuracy .* do not suffice\. They are not significantly better/],
])('the report says whether keeping %s suffices', async (head, verdict) => {
  const ablation = { engine: needleKnockout(), keep: true, listed: [parseHead(head)], controls: ['layer-matched'] };
  const out = scratchFolder();
  expect(answerOf(await study({ evaluation: { ablation }, out })).verdict).toMatch(verdict);
  expect(readFileSync(join(out, 'report.html'), 'utf8')).toContain('Heads kept (k)');
});

test('a further experiment in which no trial passes costs the study only its own scores', async () => {
  const ablation = { engine: queryZero(), ks: [1], controls: ['bottom'], rankings: ['locos.other', 'locos'] };
  const { rows, scores, run } = await study({
    detection: { scorers: [locos()] },
    evaluation: { ablation: { ...ablation, consensus: { rankings: ['locos', 'locos.other'], ks: [1] } } },
    experiments: {
      other: {
        benchmark: trials(),
        data: fileOf(20, 'has'),
        detection: { scorers: [locos()] },
        evaluation: { ablation: { engine: queryZero(), minimal: true } },
      },
    },
  });
  expect(Object.keys(scores)).toEqual(['locos']);
  expect(accuracies(rows)).toEqual([
    ['locos', 1, 0],
    ['bottom', 1, 1],
  ]);
  expect(run.experiments.other.detection.notes.join()).toContain('0 of 10 passed');
});

test("the city form's answer is nowhere in its prompt, and its sides share no city and no name", async () => {
  const sides = await Promise.all(
    ['detection', 'evaluation'].map((side) => starter().load({ side, seed: 1, count: 200 }, { form: 'city' })),
  );
  for (const { prompt, answers, rivals, spans } of sides.flat()) {
    expect([...answers, ...rivals].filter((city) => prompt.text.toLowerCase().includes(city.toLowerCase()))).toEqual(
      [],
    );
    const [name] = prompt.text.slice(...spans.evidence[0]).split(' ');
    expect(prompt.text.slice(...spans.question[0])).toBe(`Which city was ${name} in?`);
  }
  const [first, second] = sides.map(
    (items) =>
      new Set(items.flatMap(({ answers, prompt, spans }) => [...answers, prompt.text.slice(...spans.question[0])])),
  );
  expect([first.size, [...first].filter((word) => second.has(word))]).toEqual([24 + 16, []]);
});

test('the command line takes the options', async () => {
  const [model, out] = [tinyCheckpoint('llama'), scratchFolder()];
  const run = async (...words) => JSON.parse(await command(...words, '--model', model, '--out', out, '--json'));
  const found = await run(
    'detect',
    '--until-stable',
    '3',
    '--stable-share',
    '0.6',
    '--limit',
    '4',
    '--answers',
    'forced',
  );
  expect(found.run.detection.stable).toMatchObject({ k: 3, share: 0.6, planned: 4 });
  const kept = await run(
    'ablate',
    '--head',
    '1-1',
    '--keep',
    '--side',
    'detection',
    '--limit',
    '2',
    '--control',
    'none',
  );
  expect(kept.rows[2]).toMatchObject({ kept: ['1-1'], mode: 'needle-knockout' });
  expect(found.run.detection.clusters).toEqual(expect.arrayContaining(kept.run.evaluation.clusters));
});
