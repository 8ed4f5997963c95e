import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { nolima } from '@locos/benchmark-nolima';
import { unique } from '@locos/core/internal';
import { planTrials } from '@locos/haystack';
import { readResults, runStudy } from '@locos/runner';
import { scriptedAdapter, scriptedModel, wordTokenizer } from '@locos/testkit';
import { describe, expect, test } from 'vitest';
import { findAnswerSteps } from '../packages/runner/src/stages/answer-steps';
import { DATA, scratchFile, scratchFolder } from './support/fixtures';

const filler = scratchFile('book.txt', 'The wind dropped. The market opened late. '.repeat(200));
const textOf = ({ prompt }) => prompt.messages[0].content;
const needleOf = (item) => textOf(item).slice(...item.spans.evidence[0]);
const questionOf = (item) => textOf(item).slice(...item.spans.question[0]);

function load(data, options = {}, side = 'all', seed = 1) {
  return nolima().load({ side, seed, data }, nolima().options.parse(options));
}

/** A needle set in the published layout, with needles of our own. */
function setOf({ ending = '', template = 'Read: {haystack}\nQuestion: {question}' } = {}) {
  const entries = [
    ['keeps', '{CHAR} keeps {1}.', 'bees', 'honey'],
    ['keepsInv', 'Some {1} are kept by {CHAR}.', 'bees', 'honey'],
    ['tends', '{CHAR} tends {1}.', 'hives', 'honey'],
    ['milks', '{CHAR} milks {1}.', 'goats', 'cheese'],
    ['grows', '{CHAR} grows {1}.', 'vines', 'wine'],
    ['shears', '{CHAR} shears {1}.', 'sheep', 'wool'],
  ].map(([id, needle, ...input_args]) => ({
    id,
    needle,
    questions: { onehop: `Who makes {2}?${ending}`, direct: `Who has {1}?${ending}` },
    character_set: 'Ann Bo Cy Di Ed Flo Gus Hal'.split(' '),
    tests: { T1: { input_args } },
    task_template: template,
  }));
  return scratchFile('set.json', JSON.stringify(entries));
}

async function evaluate(data, options) {
  const out = scratchFolder();
  await runStudy({
    adapter: scriptedAdapter(scriptedModel({ head: { layer: 1, head: 2 }, cue: 'keeps' })),
    ...{ model: 'scripted', benchmark: nolima(), data, out, lengths: [300], depths: [50] },
    set: { nolima: { filler, ...options } },
    evaluation: {},
  });
  return (await readResults(out)).run.evaluation;
}

test.each([
  ['onehop', 'non-literal'],
  ['direct', 'literal'],
  ['all', undefined],
])('a study of %s questions has the role %s', async (question, role) => {
  expect((await evaluate(setOf(), { question })).role).toBe(role);
});

describe('a set that asks for reasoning', async () => {
  const data = setOf({ template: 'Read: {haystack}\nExplain, then answer on a new line.\nQuestion: {question}' });
  const [loaded] = await load(data, { filler });
  const item = { ...loaded, answers: ['Ann'], rivals: ['Bo'] };

  test('is decoded to the end of the turn, unless it is told otherwise', async () => {
    const others = [await load(setOf(), { filler }), await load(data, { filler, reasoning: 'false' })];
    expect([item, ...others.map(([one]) => one)].map(({ decoding }) => decoding.stop)).toEqual([
      'turn',
      'line',
      'line',
    ]);
  });

  test.each([
    ['Bo has goats, and bees make honey.\nAnn', 'right', 1],
    ['Bo has goats.\n\n**Ann**\n---\n', 'right', 1],
    ['Ann has bees.\nBo', 'rival', 0],
    ['Ann has bees.\nI cannot tell.', 'other', 0],
  ])('judges the last line of %j', (output, verdict, rougeL) => {
    expect(nolima().judge(item, output)).toMatchObject({ verdict, passed: verdict === 'right', metrics: { rougeL } });
  });

  test('has its answer steps on the last line', async () => {
    const tokenizer = wordTokenizer();
    const steps = (await tokenizer.encode('Ann has bees.\nAnn')).tokens.map((token, place) => ({ token, place }));
    expect(findAnswerSteps(steps, item.answers, tokenizer, item).map(({ place }) => place)).toEqual([5]);
  });
});

describe('a multiple-choice set', () => {
  const data = setOf({ ending: ' Xavi, Yan, {CHAR}, or Zed?' });

  test('has the other options for rivals, and a list of them all is no answer', async () => {
    const [item] = await load(data, { filler });
    const outputs = [
      item.answers[0],
      'Zed.',
      `Xavi, Yan, ${item.answers[0]}, or Zed`,
      `${item.answers[0]}, Xavi, Yan, Zed`,
    ];
    expect(item.rivals).toEqual(['Xavi', 'Yan', 'Zed']);
    expect(outputs.map((output) => nolima().judge(item, output).verdict)).toEqual(['right', 'rival', 'other', 'other']);
    expect((await evaluate(data)).chance).toBe(0.25);
  });

  test('plants those options when rivals are asked for', async () => {
    const [{ rivals, filler: planted }] = await load(data, { filler, rivals: 3 });
    expect(rivals).toEqual(['Xavi', 'Yan', 'Zed']);
    expect(planted.decoys.map((decoy) => /Xavi|Yan|Zed/.exec(decoy)[0]).sort()).toEqual(rivals);
  });
});

describe('rivals', () => {
  test('are absent unless asked for', async () => {
    const items = await load(setOf(), { filler });
    expect(items.flatMap((item) => [item.rivals, item.filler.decoys]).filter(Boolean)).toEqual([]);
  });

  test('stand once each in the prompt, in needles that do not answer the question', async () => {
    const items = await load(setOf(), { filler, rivals: '3', names: 4 });
    const tokenizer = wordTokenizer();
    const grid = { lengths: [300], depths: [50], snap: false };
    const { trials } = await planTrials(items, tokenizer, { grid, seed: 1 });
    expect(trials).toHaveLength(24);
    for (const { item, build } of trials) {
      const text = tokenizer.decode(build().tokens);
      expect(text.match(/\b(?:Ann|Bo|Cy|Di|Ed|Flo|Gus|Hal)\b/g).sort()).toEqual(
        [...item.answers, ...item.rivals].sort(),
      );
      expect(unique([...item.answers, ...item.rivals, ...item.substitutes])).toHaveLength(8);
      expect(item.substitutes).toHaveLength(4);
      if (questionOf(item).includes('honey')) expect(text.match(/bees|hives/g)).toHaveLength(1);
    }
  });

  test('are refused where the names or the needles run out', async () => {
    await expect(load(setOf(), { filler, rivals: 8 })).rejects.toThrow('nolima.rivals=7` or fewer');
    await expect(load(setOf(), { filler, rivals: 4 })).rejects.toThrow(/Only 3 needles.*Lower nolima.rivals/);
  });
});

describe('the published sets (each skipped unless LOCOS_TEST_DATA has it)', () => {
  const data = join(DATA, 'nolima');
  const lacks = (file) => !DATA || !existsSync(join(data, 'needlesets', `${file}.json`));
  /** Labelled by a language model: for a word of a question, the needles that could answer it. */
  const ANSWERED_BY = [
    [/Helsinki|Uusimaa|Kiasma/, /Kiasma/],
    [/Frankfurt|Germany|Dresden|Saxony|Bank|Semper/, /Bank|Semper/],
    [/cannot|vegan|lactose/, /vegan|lactose/],
    [/Mauritshuis|Hague|Netherlands|Pearl/, /Pearl/],
    [/Prado|Madrid|Spain|Delights/, /Delights/],
    [/Marmottan|Paris|France|Sunrise|Firminy|Vierzon/, /Sunrise|Firminy|Vierzon/],
    [/Africa|Witbank|Calvinia/, /Witbank|Calvinia/],
    [/Iran|Borujerd|Lahijan/, /Borujerd|Lahijan/],
  ];

  describe.each([
    ['needle_set', 'needle_set', 58, 'non-literal', 'line', undefined],
    ['hard', 'needle_set_hard', 10, 'non-literal', 'line', undefined],
    ['direct', 'needle_set_ONLYDirect', 28, 'literal', 'line', undefined],
    ['distractors', 'needle_set_w_Distractor', 58, 'non-literal', 'line', undefined],
    ['multiple-choice', 'needle_set_MC', 58, 'non-literal', 'line', 3],
    ['reasoning', 'needle_set_w_CoT', 58, 'non-literal', 'turn', undefined],
  ])('%s', (set, file, count, role, stop, rivals) => {
    test.skipIf(lacks(file))('loads whole, with its role, its stop and its rivals', async () => {
      const items = await load(data, { set, question: 'all' });
      expect(items.map((item) => [item.role, item.decoding.stop, item.rivals?.length])).toEqual(
        Array(count).fill([role, stop, rivals]),
      );
    });

    test.skipIf(lacks(file))('takes three decoys of its own side, none of which answers the question', async () => {
      const unnamed = (text) =>
        text.replace(/\b(?:Yuki|Stuart|Katie|Veronica|Gary|Megan|Calvin|Mandy|Diana|Caleb|Alex|Sarah|Rebecca)\b/, '');
      for (const side of ['detection', 'evaluation']) {
        const own = (await load(data, { question: 'all' }, side)).map(needleOf).map(unnamed);
        for (const item of await load(data, { set, question: 'all', rivals: 3, names: 5 }, side)) {
          const [, answering] = ANSWERED_BY.find(([asked]) => asked.test(questionOf(item)));
          const { decoys } = item.filler;
          expect([needleOf(item), ...decoys].map((text) => answering.test(text))).toEqual([true, false, false, false]);
          expect(unique(decoys.map(unnamed)).filter((decoy) => own.includes(decoy))).toHaveLength(3);
        }
      }
    });
  });
});
