import { join } from 'node:path';
import { niah } from '@locos/benchmark-niah';
import { nolima } from '@locos/benchmark-nolima';
import { starter } from '@locos/benchmark-starter';
import { groupBy, range } from '@locos/core';
import { unique } from '@locos/core/internal';
import { compose, planTrials, resolveGrid } from '@locos/haystack';
import { readProse } from '@locos/records';
import { describe, expect, test } from 'vitest';
import { stem } from '../packages/metrics/src/porter';
import { DATA, tinyCheckpoint } from './support/fixtures';
import { openModel } from './support/models';

const tokenizerOf = async (kind = 'bytes') => (await openModel(tinyCheckpoint('llama', {}, kind))).tokenizer;
const load = (benchmark, side, settings = {}, options = {}) =>
  benchmark.load({ side, seed: 42, ...settings }, benchmark.options.parse(options));
const textOf = ({ prompt }) => prompt.text ?? prompt.messages[0].content;
const needleOf = (item) => textOf(item).slice(...item.spans.evidence[0]);
const overlap = (a, b) => a.filter((value) => b.includes(value));

const NEEDLE = 'Zoe\u0308 keeps bees 🐝 behind the school.';
const PROSE = 'The wind dropped. Mr. Gray came in before the rain! The market opened late.\n'.repeat(200);

function itemIn(filler: string, head = 'Read this:\n\n') {
  const { text, at } = compose(head, { needle: NEEDLE }, '\n\nQuestion: ', { question: 'Who makes honey?' });
  return {
    id: 'bees',
    prompt: { messages: [{ role: 'user', content: text }] },
    spans: { evidence: [at.needle], question: [at.question] },
    answers: ['Zoë'],
    filler: { text: filler, around: at.needle },
  };
}

async function fitted(item, grid, tokenizer, limit?) {
  return (await planTrials([item], tokenizer, { grid: resolveGrid(grid, 2000), seed: 1, limit })).trials;
}

describe.each(['bytes', 'metaspace', 'prepend', 'llama2'])('fitting a needle, with the %s tokenizer', (kind) => {
  test.each(['Read this:\n\n', 'Note: '])(
    'after %j gives whole prompts of the length asked for, spaced as prose',
    async (head) => {
      const tokenizer = await tokenizerOf(kind);
      for (const { build, cell, depth, length } of await fitted(
        itemIn(PROSE, head),
        { lengths: [400, 900], depths: [0, 30, 100] },
        tokenizer,
      )) {
        const { tokens, spans } = build();
        const text = (span) => tokenizer.decode(tokens.slice(...span));
        expect([tokens.length, length]).toEqual([cell.length, cell.length]);
        expect([text(spans.evidence[0]).trim(), text(spans.question[0]).trim()]).toEqual([NEEDLE, 'Who makes honey?']);
        const [before, after] = tokenizer.decode(tokens).split(NEEDLE);
        expect(before).toMatch(cell.depth === 0 ? new RegExp(`${head}$`) : /(dropped\. |rain! |late\.\s)$/);
        expect(after).toMatch(/^\s/);
        expect(Math.abs(depth - cell.depth)).toBeLessThan(10);
      }
    },
  );
});

test.each([
  ['Chinese stops', '風が止んだ。市場は遅く開いた。'.repeat(200)],
  ['no stops', 'wind and rain '.repeat(500)],
  ['no stops or spaces', '風雨'.repeat(500)],
])('in filler with %s the needle lands near its depth, between characters', async (_, filler) => {
  const tokenizer = await tokenizerOf();
  const [trial] = await fitted(itemIn(filler), { lengths: [1001], depths: [50] }, tokenizer);
  expect(Math.abs(trial.depth - 50)).toBeLessThan(4);
  expect(tokenizer.decode(trial.build().tokens)).not.toContain('\ufffd');
});

test('a distractor stands once, apart from the needle, in a prompt of the same length and with exact spans', async () => {
  const [tokenizer, item, distractor] = [await tokenizerOf(), itemIn(PROSE), 'Honey was in the news.'];
  item.filler.distractor = distractor;
  const trials = await fitted(item, { lengths: [1500], depths: [0, 30, 50, 70, 100] }, tokenizer);
  for (const { build, needleAt, prefix } of trials) {
    const { tokens, spans } = build();
    const text = tokenizer.decode(tokens);
    const at = (span) => tokenizer.decode(tokens.slice(...span)).trim();
    expect([tokens.length, at(spans.evidence[0]), at(spans.question[0])]).toEqual([1500, NEEDLE, 'Who makes honey?']);
    expect(text.split(new RegExp(`[.!]\\s${distractor}\\s`))).toHaveLength(2);
    expect(Math.abs(text.indexOf(distractor) - text.indexOf(NEEDLE)) / text.length).toBeGreaterThan(0.18);
    expect(tokens.slice(0, needleAt)).toEqual(prefix.slice(0, needleAt));
  }
});

describe.each(['bytes', 'metaspace', 'prepend', 'llama2'])('decoys, with the %s tokenizer', (kind) => {
  const DECOYS = ['Ann keeps goats.', 'Bo mends nets by the harbour.', 'Cy paints doors.'];
  const withDecoys = (filler, id = 'bees') => {
    const item = itemIn(filler);
    return { ...item, id, filler: { ...item.filler, decoys: DECOYS } };
  };

  test.each([
    ['prose', PROSE],
    ['prose with spaces before its line breaks', PROSE.replaceAll('\n', ' \n')],
  ])('stand once each between sentences of %s, with exact lengths and spans', async (_, filler) => {
    const tokenizer = await tokenizerOf(kind);
    const item = withDecoys(filler);
    item.filler.distractor = 'Honey was in the news.';
    const trials = await fitted(item, { lengths: [500, 1500], depths: [0, 2, 30, 70, 98, 100] }, tokenizer);
    expect(trials).toHaveLength(12);
    for (const { build, needleAt, prefix, cell, length } of trials) {
      const { tokens, spans } = build();
      const text = tokenizer.decode(tokens);
      const at = (span) => tokenizer.decode(tokens.slice(...span)).trim();
      expect([tokens.length, length]).toEqual([cell.length, cell.length]);
      expect([at(spans.evidence[0]), at(spans.question[0])]).toEqual([NEEDLE, 'Who makes honey?']);
      expect(tokens.slice(0, needleAt)).toEqual(prefix.slice(0, needleAt));
      for (const passage of [NEEDLE, ...DECOYS]) {
        const parts = text.split(passage);
        expect(parts).toEqual([expect.stringMatching(/(?<!Mr)[.!:]\s+$/), expect.stringMatching(/^\s/)]);
      }
    }
  });

  test('leave the needle every place among them alike, but at the very start and end', async () => {
    const tokenizer = await tokenizerOf(kind);
    const items = range(0, 80).map((index) => withDecoys(PROSE, `bees${index}`));
    const grid = resolveGrid({ lengths: [1000], depths: [0, 5, 50, 95, 100] }, 2000);
    const { trials } = await planTrials(items, tokenizer, { grid, seed: 1 });
    const countsAt = (depth) => {
      const counts = [0, 0, 0, 0];
      for (const { build } of trials.filter(({ cell }) => cell.depth === depth)) {
        const [before] = tokenizer.decode(build().tokens).split(NEEDLE);
        counts[DECOYS.filter((decoy) => before.includes(decoy)).length]++;
      }
      return counts;
    };
    expect([countsAt(0), countsAt(100)]).toEqual([
      [80, 0, 0, 0],
      [0, 0, 0, 80],
    ]);
    // A fair count is 20, with a standard deviation of 3.9.
    expect([5, 50, 95].flatMap(countsAt).filter((count) => count < 8 || count > 32)).toEqual([]);
  });

  test('are shared, with all before them, by trials that differ only in length', async () => {
    const tokenizer = await tokenizerOf(kind);
    const trials = await fitted(withDecoys(PROSE), {}, tokenizer);
    const early = trials.filter(({ depth }) => depth < 50).sort((a, b) => a.length - b.length);
    const groups = groupBy(early, ({ build }) => build().spans.evidence[0].join());
    expect(groups.length).toBeLessThan(early.length / 3);
    for (const [shortest, ...longer] of groups) {
      const { tokens, spans } = shortest.build();
      const opening = tokens.slice(0, spans.question[0][0] - 20);
      for (const { build } of longer) expect(build().tokens.slice(0, opening.length)).toEqual(opening);
    }
  });
});

test('the default grid shares needle positions across lengths, and repeats no prompt', async () => {
  const trials = await fitted(itemIn(PROSE), {}, await tokenizerOf());
  expect(unique(trials.map(({ cell }) => cell.length)).sort()).toEqual([
    1000, 1111, 1222, 1333, 1444, 1556, 1667, 1778, 1889, 2000,
  ]);
  expect(unique(trials.map(({ build }) => build().tokens.join()))).toHaveLength(trials.length);
  expect(trials.length).toBeGreaterThan(80);
  expect(unique(trials.map(({ needleAt }) => needleAt)).length).toBeLessThan(28);
});

test('a larger limit only extends the trials', async () => {
  const tokenizer = await tokenizerOf();
  const ids = async (limit) => (await fitted(itemIn(PROSE), {}, tokenizer, limit)).map(({ id }) => id);
  expect((await ids(20)).slice(0, 7)).toEqual(await ids(7));
  expect((await load(starter(), 'detection', { count: 70 })).slice(0, 9)).toEqual(
    await load(starter(), 'detection', { count: 9 }),
  );
});

test('a length too short for the prompt is refused, and short filler is said to repeat', async () => {
  const tokenizer = await tokenizerOf();
  await expect(fitted(itemIn(PROSE), { lengths: [20] }, tokenizer)).rejects.toThrow(/Use `lengths` of \d+ or more/);
  const { notes } = await planTrials([itemIn('Short.')], tokenizer, {
    grid: resolveGrid({ lengths: [300] }, 2000),
    seed: 1,
  });
  expect(notes.join()).toContain('repeats');
});

describe('starter', async () => {
  const [detection, evaluation] = await Promise.all(['detection', 'evaluation'].map((side) => load(starter(), side)));
  const FUNCTION_WORDS = new Set('who is a an the in for of to on at and has had some can'.split(' '));
  const contentWords = (text) =>
    text
      .toLowerCase()
      .match(/\w+/g)
      .filter((word) => !FUNCTION_WORDS.has(word))
      .map(stem);

  test('has 64 needles, and its sides share no needle and no name', () => {
    const names = (items) => items.flatMap(({ answers, rivals }) => [...answers, ...rivals]);
    expect(unique([...detection, ...evaluation].map(({ cluster }) => cluster))).toHaveLength(64);
    expect(overlap(names(detection), names(evaluation))).toEqual([]);
  });

  test('asks in other words, among three rivals', () => {
    for (const item of [...detection, ...evaluation]) {
      const [context, question] = [item.context, item.spans.question[0]].map((span) => textOf(item).slice(...span));
      expect(overlap(contentWords(question), contentWords(needleOf(item))), item.id).toEqual([]);
      expect(needleOf(item).split(' ')[0]).toBe(item.answers[0]);
      expect(unique(item.rivals).filter((name) => name !== item.answers[0] && context.includes(name))).toHaveLength(3);
      expect(item.substitutes.filter((name) => !context.includes(name))).toHaveLength(12);
    }
  });
});

describe.skipIf(!DATA)('published data (skipped without LOCOS_TEST_DATA)', () => {
  const data = join(DATA, 'nolima');

  test('NoLiMa splits 8 and 8, with no needle or name on both sides under any seeds', async () => {
    const [detection, evaluation] = [
      await load(nolima(), 'detection', { data, seed: 1 }),
      await load(nolima(), 'evaluation', { data, seed: 2 }),
    ];
    const facts = (items) => items.map((item) => needleOf(item).replace(item.answers[0], ''));
    const names = (items) => items.map(({ answers }) => answers[0]);
    expect(
      [detection, evaluation].map((items) => [items.length, unique(items.map(({ cluster }) => cluster)).length]),
    ).toEqual([
      [16, 8],
      [16, 8],
    ]);
    expect([overlap(facts(detection), facts(evaluation)), overlap(names(detection), names(evaluation))]).toEqual([
      [],
      [],
    ]);
    for (const item of detection) expect(textOf(item)).not.toMatch(/[{}]/);
  });

  test('a NoLiMa needle is on the same side for every question type', async () => {
    const clusters = async (side, question) =>
      (await load(nolima(), side, { data }, { question })).map(({ cluster }) => cluster);
    const twoHop = await clusters('evaluation', 'twohop');
    expect([twoHop.length > 0, overlap(await clusters('detection', 'onehop'), twoHop)]).toEqual([true, []]);
  });

  test('a NoLiMa set without the question type names those that it has', async () => {
    await expect(load(nolima(), 'all', { data }, { set: 'needle_set_ONLYDirect', question: 'onehop' })).rejects.toThrow(
      'nolima.question=direct',
    );
    expect(
      await load(nolima(), 'all', { data: join(data, 'needlesets', 'needle_set_hard.json') }, { question: 'twohop' }),
    ).toHaveLength(6);
  });

  test.each([
    [{ set: 'hard' }, 10],
    [{ question: 'twohop' }, 20],
    [{ question: 'all' }, 58],
    [{ question: 'direct' }, 28],
    [{ distractors: 'true' }, 32],
  ])(
    'NoLiMa with %j has %d items, and is evaluated on no needle that the main set detects with',
    async (options, count) => {
      const items = await load(nolima(), 'all', { data }, options);
      expect(unique(items.map(({ id }) => id))).toHaveLength(count);
      for (const item of items) {
        expect(textOf(item) + item.filler.distractor).not.toMatch(/[{}]/);
        expect([!!item.filler.distractor, item.substitutes.length, overlap(item.substitutes, item.answers)]).toEqual([
          'distractors' in options,
          9,
          [],
        ]);
      }
      const facts = (some) => some.map((item) => needleOf(item).replace(item.answers[0], ''));
      const evaluated = facts(await load(nolima(), 'evaluation', { data }, options));
      expect(overlap(facts(await load(nolima(), 'detection', { data })), evaluated)).toEqual([]);
    },
  );

  test('NoLiMa refuses distractors that its set lacks, and takes other filler', async () => {
    await expect(load(nolima(), 'all', { data }, { set: 'hard', distractors: 'true' })).rejects.toThrow(
      'no distractor',
    );
    const [item] = await load(nolima(), 'all', { data }, { filler: join(DATA, 'books') });
    expect(item.filler.text.slice(0, 7)).toBe('ALICE’S');
  });

  test('NIAH keeps every chapter of its cut-off files, and marks each answer in its needle', async () => {
    const items = await load(niah(), 'all', { data: join(DATA, 'niah') });
    expect(items).toHaveLength(3);
    for (const item of items) {
      expect(`${textOf(item).slice(...item.spans.answer[0])}.`.toLowerCase()).toContain(item.answers[0].toLowerCase());
      // The longest first chapter has 43,136 characters.
      expect(item.filler.text.length).toBeGreaterThan(80_000);
      expect(item.filler.text).not.toMatch(/\\n|"row_idx"/);
    }
  });

  test.each(['11-0.txt', '27166-0.txt'])('the book %s takes a needle at its depth', async (book) => {
    const [trial] = await fitted(
      itemIn(await readProse(join(DATA, 'books', book))),
      { lengths: [2000], depths: [50] },
      await tokenizerOf(),
    );
    expect(Math.abs(trial.depth - 50)).toBeLessThan(4);
  });
});
