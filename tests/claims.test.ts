import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { queryMean, queryZero } from '@locos/ablation';
import { trials } from '@locos/benchmark-trials';
import { range } from '@locos/core';
import { answerOf, compareStudies, summarise } from '@locos/report/internal';
import { locos } from '@locos/scorer-locos';
import { scriptedAdapter, scriptedModel } from '@locos/testkit';
import { describe, expect, test } from 'vitest';
import { readJson, scratchFile, scratchFolder, tinyCheckpoint } from './support/fixtures';
import { locosHere } from './support/in-process';
import { fileOf, PLANTED, ROWS, scriptedStudy } from './support/scripted-study';

const sweep = (ablation = {}, evaluation = {}) => ({
  evaluation: { ...evaluation, ablation: { engine: queryZero(), listed: [PLANTED], controls: [], ...ablation } },
});
const screenOf = (results) => summarise(results, { detection: true, evaluation: true }).flat(2).join('\n');
const withRivals = (row, index) => ({
  ...row,
  context: `Ann${index} met Bob${index} and Cy${index} Lee. ${row.context}`,
  rivals: [`Ann${index}`, `Bob${index}`, `Cy${index} Lee`],
});

/** When it is ablated, this model says what `says` gives for a row's number, and most prefers what `prefers` gives. */
function ablatedModel(says, prefers) {
  return (outcome, { tokens, interventions = [], continuation }, tokenizer) => {
    const index = /Name(\d+)/.exec(tokenizer.decode(tokens))?.[1];
    if (interventions.length === 0 || index === undefined) return outcome;
    if (continuation.kind !== 'forced') return { ...outcome, text: says(Number(index)) };
    const total = tokenizer.decode(continuation.tokens) === ` ${prefers(Number(index))}` ? -3 : -4;
    return { ...outcome, steps: outcome.steps.map((step) => ({ ...step, logProb: total / outcome.steps.length })) };
  };
}

describe('choice and verdicts', () => {
  const [right, rival, garbled] = [(at) => `Name${at}`, (at) => `Cy${at} Lee`, (at) => `Nmae${at}`];
  const mixed = (first, second) => (at) => (at < 12 ? first : second)(at);
  const studyOf = (says, prefers, data = ROWS.map(withRivals)) =>
    scriptedStudy({ data, change: ablatedModel(says, prefers) });

  test.each([
    ['garbles the answer, and is not shown to have lost it', garbled, right, 1, { right: 0, rival: 0, other: 20 }],
    ['has lost the answer', rival, rival, 0, { right: 0, rival: 20, other: 0 }],
    [
      'has lost some answers, and only garbles',
      mixed(garbled, rival),
      mixed(right, rival),
      0.6,
      { right: 0, rival: 8, other: 12 },
    ],
  ])('a model that %s', async (words, says, prefers, choice, verdicts) => {
    const { study, out } = studyOf(says, prefers);
    const results = await study(sweep());
    const [none, , row] = results.rows;
    expect([none.metrics.choice.mean, none.verdicts]).toEqual([1, { right: 20, rival: 0, other: 0 }]);
    expect([row.metrics.accuracy.mean, row.metrics.choice.mean, row.verdicts]).toEqual([0, choice, verdicts]);
    expect(results.generations.at(-1)).toMatchObject({
      choice: Number(choice === 1),
      verdict: choice === 1 ? 'other' : 'rival',
    });
    for (const text of [screenOf(results), readFileSync(join(out, 'report.html'), 'utf8')]) {
      expect(text).toContain(`The ablated model ${words}`);
      expect(text).toContain('chance is 25%');
    }
    expect(screenOf(results)).toContain(`0% / ${100 * choice}%`);
  });

  test('a tie is no choice, and chance is drawn against choice alone', async () => {
    const { study, out } = studyOf(garbled, () => 'nobody');
    expect((await study(sweep())).rows[2].metrics.choice.mean).toBe(0);
    const drawn = ['top-k', 'top-k-choice'].map((name) => readFileSync(join(out, 'figures', `${name}.csv`), 'utf8'));
    expect(drawn.map((csv) => /^chance,.*0\.25/m.test(csv))).toEqual([false, true]);
  });

  test('only the items with rivals have a choice, and it can be the main metric', async () => {
    const data = ROWS.map((row, index) => ({
      ...(index >= 8 ? withRivals(row, index) : row),
      group: index < 4 ? 'a' : 'b',
    }));
    const results = await studyOf(garbled, mixed(right, rival), data).study(sweep({}, { metric: 'choice' }));
    const [none, , row] = results.rows;
    expect([row.metrics.choice.mean, row.groups.a.choice, row.macro.choice]).toEqual([4 / 12, undefined, 4 / 12]);
    expect(row.tests.find(({ metric }) => metric === 'choice').p).toBe(2 / 2 ** 8);
    expect([none.n, results.generations.filter((line) => 'choice' in line).length]).toEqual([20, 3 * 12]);
    expect(answerOf(results).verdict).toContain('takes choice on trials from 100% to 33%');
  });

  test('without rivals there is no choice, and the opening says what that leaves open', async () => {
    const results = await scriptedStudy().study(sweep());
    expect([results.rows[2].metrics.choice, results.run.evaluation.chance]).toEqual([undefined, null]);
    expect(answerOf(results).meaning).toContain('no rivals');
  });

  test("a plugin's judge that gives no verdict gets one", async () => {
    const benchmark = {
      ...trials(),
      judge: ({ answers }, output) => ({ passed: output === answers[0], metrics: { mine: 1 } }),
    };
    const { rows } = await studyOf(mixed(garbled, rival), right).study({ ...sweep(), benchmark });
    expect(rows.map(({ verdicts }) => Object.values(verdicts))).toEqual([
      [20, 0, 0],
      [0, 0, 20],
      [0, 8, 12],
    ]);
  });
});

describe('the opening', () => {
  test('says that the needle was not needed', async () => {
    const data = ROWS.map((row) => ({ ...row, context: `${row.context} ${row.answer} hides again.` }));
    const results = await scriptedStudy({ data }).study(sweep());
    expect(answerOf(results).verdict).toContain('The needle was not needed: without it, accuracy is still 100%.');
    expect(screenOf(results)).toContain('no needle\n100%');
    expect(compareStudies([{ label: 'a', results }])[1].at(-1)).toContain('needle not needed');
    expect(answerOf(await scriptedStudy().study(sweep())).verdict).not.toContain('needed');
  });

  test('says when heads are not held out, whatever their clusters are called, or not known to be', async () => {
    const { study, out } = scriptedStudy({ data: ROWS.slice(0, 10) });
    await study({ detection: { scorers: [locos()] } });
    const found = join(out, 'heads', 'locos.json');
    const csv = join(scratchFolder(), 'heads.csv');
    await locosHere('export', found, '--format', 'csv', '--out', csv);
    const verdictOn = async (rows, file) =>
      answerOf(
        await study({
          ...sweep({ listed: undefined, files: [file], ks: [1] }),
          data: fileOf(rows),
          out: scratchFolder(),
        }),
      ).verdict;
    expect(await verdictOn(ROWS.slice(9), found)).toContain('this is no held-out test');
    expect(
      await verdictOn(
        ROWS.map((row) => ({ ...row, cluster: `c${row.id}` })),
        found,
      ),
    ).toContain('this is no held-out test');
    expect(await verdictOn(ROWS.slice(10), found)).not.toContain('held-out');
    expect(await verdictOn(ROWS.slice(10), csv)).toContain('not known which needles');
  });

  test('does not rest on the log-probability of a gold that the model would not write bare', async () => {
    const inSentences = (outcome, { continuation, interventions = [] }) =>
      continuation.kind === 'forced'
        ? { ...outcome, steps: outcome.steps.map((step) => ({ ...step, logProb: interventions.length > 0 ? -5 : -7 })) }
        : { ...outcome, text: `It was${outcome.text}.` };
    const settings = sweep({}, { metric: 'goldLogProb' });
    const results = await scriptedStudy({ change: inSentences }).study(settings);
    expect(answerOf(results).verdict).toContain('takes accuracy on trials from 100% to 0%');
    expect(screenOf(results)).toContain('is only -7.0. So goldLogProb measures the form of a reply');
    expect(answerOf(await scriptedStudy().study(settings)).verdict).toContain('takes gold log-prob');
  });

  test('claims nothing against a single random draw', async () => {
    const { verdict, certainty } = answerOf(
      await scriptedStudy().study(sweep({ controls: ['random'], controlSeeds: 1 })),
    );
    expect(verdict).toContain('not significantly worse than ablating random heads');
    expect(certainty).toContain('A single draw of random heads shows no spread');
  });
});

describe('a gold answer that is longer than the limit on new tokens', () => {
  const answer = range(0, 60)
    .map((word) => `w${word}`)
    .join(' ');
  const data = [{ ...ROWS[0], answer }, { ...ROWS[1], answer: 'two\nlines' }, ROWS[2]];
  const limitsOf = (requests) =>
    requests
      .slice(0, 6)
      .flatMap(({ continuation: { maxTokens, stop } }) => (maxTokens ? `${maxTokens} ${stop}` : []))
      .sort();

  test('raises the default limit, and one of several lines is decoded past the first', async () => {
    const { study, requests } = scriptedStudy({ data });
    expect((await study({ evaluation: {} })).run.evaluation.notes.join()).not.toContain('longer');
    expect(limitsOf(requests)).toEqual(['110 line', '50 line', '50 turn']);
  });

  test('is named before the work where the user set the limit', async () => {
    const events = [];
    await scriptedStudy({ data }).study({ evaluation: {}, maxNewTokens: 10, onEvent: (event) => events.push(event) });
    expect(events[0].text).toContain('In 1 of 3 items the answer is longer than the limit of 10 new tokens');
  });
});

describe('the next command', () => {
  const model = tinyCheckpoint('olmo2');
  const nextOf = ({ stdout }) =>
    execFileSync('sh', ['-c', `printf '%s\\n' ${/^Next, .*?: locos (.*)$/m.exec(stdout)[1]}`], { encoding: 'utf8' })
      .trim()
      .split('\n');
  const plugin = scratchFile(
    'zeros.ts',
    `import { defineScorer } from '@locos/core';
    export default defineScorer({ name: 'zeros', description: 'Zeros', probe: async () => new Float32Array(12) });`,
  );

  test('asks for the same prompts as detection did, also when a report prints it', async () => {
    const out = scratchFolder();
    const asked = [
      '--set',
      'starter.form=city',
      '--seed',
      7,
      '--max-new-tokens',
      20,
      '--limit',
      2,
      '--precision',
      'fp32',
    ];
    const scorers = ['--scorer', 'wu,window', '--set', 'window.size=2', '--answers', 'forced'];
    const next = nextOf(await locosHere('detect', '--model', model, ...asked, ...scorers, '--out', out));
    expect(nextOf(await locosHere('report', out))).toEqual(next);
    await locosHere(...next, '--k', 1, '--control', 'none');
    const { detection, evaluation } = readJson(out, 'run.json');
    const { benchmark, seed, maxNewTokens, limit } = detection.settings;
    expect(evaluation.settings).toMatchObject({ benchmark, seed, maxNewTokens, limit });
    expect([benchmark.options.form, seed, evaluation.rankings]).toMatchObject([
      'city',
      7,
      [{ name: 'wu', heldOut: true }],
    ]);
  });

  test("holds rows out after a detection on one's own file, and keeps plugins", async () => {
    const out = scratchFolder();
    const own = [
      '--benchmark',
      'trials',
      '--data',
      fileOf(ROWS.slice(0, 4)),
      '--max-new-tokens',
      8,
      '--answers',
      'forced',
    ];
    const next = nextOf(
      await locosHere('detect', '--model', model, ...own, '--plugin', plugin, '--scorer', 'zeros', '--out', out),
    );
    await locosHere(...next, '--k', 1, '--control', 'none');
    const { detection, evaluation } = readJson(out, 'run.json');
    expect([detection.trials.run, evaluation.trials.run, evaluation.rankings]).toMatchObject([
      2,
      2,
      [{ name: 'zeros', heldOut: true }],
    ]);
  });

  test('options override those of every experiment in a config, and the config is recorded', async () => {
    const config = scratchFile(
      'study.yaml',
      'evalLimit: 9\nexperiments: { more: { scorer: [wu], ablate: [wu.more], limit: 9, k: [2] } }',
    );
    const run = [
      'run',
      '--model',
      model,
      '--config',
      config,
      '--limit',
      2,
      '--answers',
      'forced',
      '--k',
      1,
      '--control',
      'none',
      '--json',
    ];
    const { run: record, rows } = JSON.parse((await locosHere(...run, '--out', scratchFolder())).stdout);
    expect(record.experiments.more.detection).toMatchObject({ trials: { run: 2 }, settings: { answers: 'forced' } });
    expect(new Set(rows.map(({ n, k }) => `${n} ${k}`))).toEqual(new Set(['2 0', '2 1']));
    writeFileSync(config, '\n# edited\n', { flag: 'a' });
    const edited = JSON.parse((await locosHere(...run, '--out', scratchFolder())).stdout).run.command.config;
    expect([edited.path, edited.fingerprint === record.command.config.fingerprint]).toEqual([config, false]);
  });
});

describe('plugins through the library', () => {
  test.each(['random', 'minimal', 'none', 'listed', 'trials'])('a scorer named %s is refused', (name) =>
    expect(scriptedStudy().study({ detection: { scorers: [{ ...locos(), name }] } })).rejects.toThrow('takes a name'),
  );

  test("an adapter's model and outcomes may be classes with private fields", async () => {
    const scripted = scriptedModel({ head: PLANTED, cue: 'hides' });
    class Outcome {
      #inner;
      constructor(inner) {
        this.#inner = inner;
        Object.assign(this, { index: inner.index, steps: inner.steps, text: inner.text });
      }
      read(taps) {
        return this.#inner.read(taps);
      }
    }
    class Model {
      #inner = scripted;
      #closed = false;
      constructor() {
        const { run, unembed, close, shape, ...data } = scripted;
        Object.assign(this, data);
        Object.freeze(this);
      }
      get shape() {
        return this.#inner.shape;
      }
      get closed() {
        return this.#closed;
      }
      async *run(requests) {
        for await (const outcome of this.#inner.run(requests)) yield new Outcome(outcome);
      }
      unembed(token) {
        return this.#inner.unembed(token);
      }
      async close() {
        this.#closed = true;
      }
    }
    const model = new Model();
    const adapter = { ...scriptedAdapter(scripted), open: async () => ({ ...scripted, load: async () => model }) };
    const settings = {
      adapter,
      detection: { scorers: [locos()] },
      ...sweep({ engine: queryMean(), listed: undefined, ks: [1] }),
    };
    const { rows } = await scriptedStudy().study(settings);
    expect([rows[2].ablated, rows[2].metrics.accuracy.mean, model.closed]).toEqual([['1-2'], 0, true]);
  });
});
