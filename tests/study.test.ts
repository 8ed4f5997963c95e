import { cpSync, existsSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { queryMean, queryZero } from '@locos/ablation';
import { allHeads, defineScorer, formatHead } from '@locos/core';
import { readResults, writeReport } from '@locos/runner';
import { attention } from '@locos/scorer-attention';
import { locos } from '@locos/scorer-locos';
import { wu } from '@locos/scorer-wu';
import { scriptedAdapter, scriptedModel } from '@locos/testkit';
import { describe, expect, test } from 'vitest';
import { findAnswerSteps } from '../packages/runner/src/stages/answer-steps';
import { FIXTURES, readJson, scratchFile, scratchFolder, tinyCheckpoint } from './support/fixtures';
import { openModel, runAll } from './support/models';
import { fileOf, PLANTED, ROWS as rows, scriptedStudy } from './support/scripted-study';

const whole = (ablation = {}) => ({
  detection: { scorers: [locos(), attention(), wu()] },
  evaluation: { ablation: { engine: queryMean(), ks: [1], ...ablation } },
});
const nonZero = (scores) =>
  Object.fromEntries(
    scores.filter(({ score }) => Math.abs(score) > 1e-6).map((head) => [formatHead(head), head.score]),
  );

/** Activation patching: how much of the gold logit each head's clean output restores once the needle is blanked. */
const patching = defineScorer({
  name: 'patching',
  description: 'A probe for tests',
  async probe({ trial, model }) {
    const [[start, end]] = trial.spans.evidence;
    const from = trial.tokens.length - 1;
    const gold = trial.gold.tokens.slice(0, 1);
    const [clean] = await runAll(model, [{ tokens: trial.tokens, watch: { sites: ['z'], from } }]);
    const [z] = await clean.read([{ site: 'z', positions: [from] }]);
    const corrupt = {
      tokens: [...trial.tokens].fill(trial.tokens[0], start, end),
      continuation: { kind: 'forced', tokens: gold },
      logits: gold,
    };
    const patched = allHeads(model.shape).map((head) => {
      const recording = z.values.slice(z.offset(0, head), z.offset(0, head) + model.shape.headDim);
      return {
        ...corrupt,
        interventions: [{ site: 'z', layer: head.layer, heads: [head.head], from, put: { recording } }],
      };
    });
    const [baseline, ...logits] = (await runAll(model, [corrupt, ...patched])).map(({ steps }) => steps[0].logits[0]);
    return Float32Array.from(logits, (logit) => logit - baseline);
  },
});

test('observing and probing scorers all find the planted head, with the scores worked out by hand', async () => {
  const { scores } = await scriptedStudy().study({ detection: { scorers: [locos(), patching, attention(), wu()] } });
  // The head writes a logit of 20, attends only to the name, and copies one of the needle's four tokens.
  expect(Object.values(scores).map(nonZero)).toEqual([{ '1-2': 20 }, { '1-2': 20 }, { '1-2': 1 }, { '1-2': 0.25 }]);
});

test('three scorers take one request a trial', async () => {
  const { study, requests } = scriptedStudy();
  await study({ detection: { scorers: [locos(), attention(), wu()] } });
  expect(requests).toHaveLength(rows.length);
});

test('ablating the planted head costs every answer, on needles that detection never saw', async () => {
  const { study, out } = scriptedStudy();
  const { run, rows: table } = await study(whole());
  expect(table.map(({ heads }) => heads)).toEqual([
    ...['none', 'no-needle', 'locos', 'attention', 'wu', 'bottom'],
    ...Array(3).fill('random'),
    ...Array(3).fill('layer-matched'),
  ]);
  for (const { heads, ablated, metrics, change } of table) {
    const accuracy = Number(heads !== 'no-needle' && !ablated.includes('1-2'));
    expect([metrics.accuracy.mean, change.accuracy.mean], heads).toEqual([accuracy, accuracy - 1]);
  }
  expect(table[2]).toMatchObject({ k: 1, n: 10, share: 1 / 12, mode: 'query-mean', ablated: ['1-2'] });
  expect(table[2].metrics.goldLogProb.mean).toBeCloseTo(-Math.log(100_000));
  expect(table[0].fillerLoss).toBeCloseTo(Math.log(100_000));
  expect(new Set([...run.detection.clusters, ...run.evaluation.clusters]).size).toBe(20);
  expect(readFileSync(join(out, 'generations.jsonl'), 'utf8').trim().split('\n')).toHaveLength(120);
});

test('calibration sees no prompt that is evaluated', async () => {
  const { study, requests } = scriptedStudy();
  await study(whole());
  const prompts = (wanted) => new Set(requests.filter(wanted).map(({ tokens }) => tokens.join()));
  const [calibrated, ablated] = [
    prompts(({ means, continuation }) => means && continuation),
    prompts(({ interventions }) => interventions),
  ];
  expect([calibrated.size, [...calibrated].filter((prompt) => ablated.has(prompt))]).toEqual([10, []]);
});

describe('the store', () => {
  test('the same study computes nothing, and writes the same files', async () => {
    const { study, requests, out } = scriptedStudy();
    const first = await study(whole());
    expect(await study(whole())).toEqual(first);
    expect([requests, existsSync(join(out, 'earlier'))]).toEqual([[], false]);
  });

  test('another k computes only its own condition', async () => {
    const { study, requests } = scriptedStudy();
    await study(whole({ controls: [] }));
    await study(whole({ controls: [], ks: [1, 2] }));
    const sizes = requests.map(({ interventions }) => interventions.flatMap(({ heads }) => heads).length);
    expect(new Set(sizes)).toEqual(new Set([2]));
  });

  test.each([
    ['mode', () => whole({ engine: queryZero() })],
    ['token limit', () => ({ ...whole(), maxNewTokens: 3 })],
    ['data', () => ({ ...whole(), data: fileOf(rows.map((row) => ({ ...row, question: 'Whom?' }))) })],
    ['scorer revision', () => ({ ...whole(), detection: { scorers: [{ ...locos(), revision: 99 }] } })],
    ['kind of answers', () => ({ detection: { scorers: [locos()], answers: 'forced' } })],
  ])('another %s is computed anew', async (_, settings) => {
    const { study, requests } = scriptedStudy();
    await study(whole());
    await study(settings());
    expect(requests.length).toBeGreaterThanOrEqual(10);
  });

  test("another model's results are neither reused nor destroyed", async () => {
    const { study, out } = scriptedStudy();
    const first = await study(whole());
    const adapter = scriptedAdapter(scriptedModel({ head: { layer: 0, head: 3 }, cue: 'hides' }));
    const second = await study({ adapter, detection: { scorers: [locos()] } });
    expect([nonZero(second.scores.locos), second.rows, readdirSync(join(out, 'heads'))]).toEqual([
      { '0-3': 20 },
      [],
      ['locos.json'],
    ]);
    expect(await readResults(join(out, 'earlier', readdirSync(join(out, 'earlier'))[0]))).toEqual(first);
  });

  test('separate commands add up in one folder', async () => {
    const { study, out } = scriptedStudy();
    await study({ detection: { scorers: [locos()] } });
    await study({ detection: { scorers: [wu()] } });
    const {
      scores,
      rows: table,
      run,
    } = await study({
      evaluation: { ablation: { engine: queryZero(), files: [join(out, 'heads', 'wu.json')], ks: [1] } },
    });
    expect([Object.keys(scores), table[2].heads, existsSync(join(out, 'earlier'))]).toEqual([
      ['locos', 'wu'],
      'wu',
      false,
    ]);
    expect(run.evaluation.rankings).toMatchObject([{ name: 'wu', isOwn: true, heldOut: false }]);
  });

  test('a damaged unit is computed again', async () => {
    const { study, requests, out } = scriptedStudy();
    const settings = { detection: { scorers: [locos()] } };
    const first = await study(settings);
    truncateSync(join(out, 'units', readdirSync(join(out, 'units'))[0]), 400);
    expect(await study(settings)).toEqual(first);
    expect(requests).toHaveLength(rows.length);
  });

  test('results of format 1 open whole, and a newer format is refused', async () => {
    const out = scratchFolder();
    cpSync(join(FIXTURES, 'results-format-1'), out, { recursive: true });
    const { scores, rows: table, run } = await writeReport(out);
    expect(scores.locos.map(({ score }) => [score])).toEqual(
      Object.values(readJson(out, 'heads', 'locos.json').scores),
    );
    expect([table.length, run.trials]).toEqual([6, { run: 4, passed: 4, failed: 0 }]);
    writeFileSync(join(out, 'run.json'), JSON.stringify({ ...run, format: 2 }));
    await expect(readResults(out)).rejects.toThrow('from a newer locos');
  });
});

test('only trials that pass are scored, and their matrices are rows of a NumPy file', async () => {
  const { study, out } = scriptedStudy({ data: [{ ...rows[0], answer: 'Nobody' }, rows[1]] });
  const { run, scores } = await study({ detection: { scorers: [locos()] } });
  expect(run.trials).toEqual({ run: 2, passed: 1, failed: 1 });
  expect([scores.locos[6], run.detection.notes]).toEqual([
    { ...PLANTED, score: 20 },
    [expect.stringContaining('no intervals')],
  ]);
  const npy = readFileSync(join(out, 'scores', 'locos.npy'));
  expect([npy.length, npy.readFloatLE(128 + 6 * 4)]).toEqual([128 + 12 * 4, 20]);
  expect(npy.toString('latin1', 0, 128)).toContain("'shape': (1, 3, 4)");
});

test.each([
  [new Float32Array(12).fill(Number.NaN), 'a score that is not finite'],
  [new Float32Array(5), '5 scores for 12 heads'],
])('a scorer that returns nonsense is named', async (matrix, problem) => {
  const broken = { ...patching, probe: async () => matrix };
  await expect(scriptedStudy().study({ detection: { scorers: [broken] } })).rejects.toThrow(
    `"patching" gave ${problem}`,
  );
});

test('text from users stays text in the report', async () => {
  const { study, out } = scriptedStudy();
  const hostile = '"><img src=x>';
  const file = scratchFile('heads.json', JSON.stringify({ meta: { scorer: hostile }, scores: { '1-2': [1] } }));
  await study({ evaluation: { ablation: { engine: queryZero(), files: [file] } } });
  const page = readFileSync(join(out, 'report.html'), 'utf8');
  expect(page).toContain('&#34;&#62;&#60;img src=x&#62;');
  expect(page).not.toMatch(/<img|[^s]NaN/);
});

test.each([
  ['In Hungary, gary did', 'Gary', 'gary'],
  ['It is 東京です', '東京', '東京'],
])('the answer steps of %j are those that spell the whole word', async (output, answer, spelt) => {
  const { tokenizer } = await openModel(tinyCheckpoint('llama'));
  const steps = (await tokenizer.encode(output)).tokens.map((token) => ({ token }));
  expect(tokenizer.decode(findAnswerSteps(steps, [answer], tokenizer).map(({ token }) => token)).trim()).toBe(spelt);
});

test('a prompt that fills the context can be scored with its answer forced, but not generated', async () => {
  const { study } = scriptedStudy({ data: [{ tokens: Array(4096).fill(0), needle: [1, 3], answer: 'Mira' }] });
  const detect = (answers) => study({ detection: { scorers: [attention()], answers } });
  expect((await detect('forced')).run.trials.passed).toBe(1);
  await expect(detect('generated')).rejects.toThrow('up to 50 for its answer');
});

test('a forced answer that begins with a bare space is scored from the token after it', async () => {
  const scored = [];
  const taps = ({ answerSteps, model }) => {
    scored.push(model.tokenizer.decode(answerSteps.map(({ token }) => token)));
    return [];
  };
  const spy = { ...wu(), observe: { taps, reduce: () => new Float32Array(12) } };
  const { study } = scriptedStudy({ data: [{ tokens: [0, 0, 0], needle: [0, 1], answer: '\t4439 km' }] });
  await study({ detection: { scorers: [spy], answers: 'forced' } });
  expect(scored).toEqual(['4439 km']);
});
