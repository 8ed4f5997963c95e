import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FIXTURES, readJson } from '../../../tests/support/fixtures';
import { judgeAnswer, paperAccuracy, rougeL } from './index';
import { clusteredMeans } from './intervals';
import { locateAnswer } from './judge';
import { findPhrase } from './judging/find-phrase';
import { stem } from './porter';
import { rouge1 } from './rouge';

const expected = readJson(FIXTURES, 'metrics.json');

test("stems are NLTK's", () => {
  expect(Object.fromEntries(Object.keys(expected.stems).map((word) => [word, stem(word)]))).toEqual(expected.stems);
});

test("ROUGE is rouge-score's", () => {
  for (const pair of expected.pairs) {
    expect(Object.values(rouge1(pair.gold, pair.output))).toEqual(pair.rouge1);
    expect(Object.values(rougeL(pair.gold, pair.output))).toEqual(pair.rougeL);
  }
});

test.each([
  ['Mira', ' mira.', true],
  ['Gary', 'Hungary', false],
  ['東京', '東京です', true],
  ['東京', '京都', false],
  ['Cristóbal', 'Cristo\u0301bal', true],
  ['Cristóbal', 'Crist bal', false],
  ['Mira', 'Mira, not Omar', true],
  ['Mira', 'Omar or Mira', false],
  ['Ann', 'Ann Lee', false],
  ['Omar Lee', 'Omar Lee', true],
  ['+', 'It is +', true],
  ['-5', '5', false],
  ['5', 'It is -5', false],
  ['3', '3.5', false],
  ['3.5', 'About 3.5.', true],
  ['19', 'COVID-19', true],
  ['Mira', '', false],
])('with the answer %j, %j is judged %s', (answer, output, right) => {
  const { passed, metrics } = judgeAnswer({ answers: [answer], rivals: ['Omar', 'Ann Lee'] }, output);
  expect(metrics.accuracy).toBe(Number(right));
  expect(passed || !right).toBe(true);
});

test('a rival named first fails the gate', () => {
  expect(judgeAnswer({ answers: ['Mira'], rivals: ['Omar'] }, 'Omar or Mira').passed).toBe(false);
});

test('wordiness lowers ROUGE-L but not accuracy', () => {
  expect(judgeAnswer({ answers: ['Mira'] }, 'It was Mira').metrics).toEqual({
    accuracy: 1,
    rougeL: 0.5,
    rouge1Recall: 1,
  });
});

test('an answer with a word changed passes the gate, and its other words are located', () => {
  const [answers, output] = [['walk in the park'], 'A walk in a park'];
  expect(judgeAnswer({ answers }, output)).toMatchObject({ passed: true, metrics: { accuracy: 0 } });
  expect(locateAnswer(output, answers).map((span) => output.slice(...span))).toEqual(['walk', 'in', 'park']);
  expect(judgeAnswer({ answers }, 'in park').passed).toBe(false);
});

test('an answer may go by two names at once', () => {
  expect(judgeAnswer({ answers: ['Mumbai', 'Bombay'] }, 'Mumbai or Bombay').verdict).toBe('right');
});

test.each([
  ['What can Yuki not drink?', 'Yuki cannot drink milk.', 'milk', 'right'],
  ['What can Yuki not drink?', 'Not milk.', 'milk', 'other'],
  ['What does Yuki drink?', 'Yuki cannot drink milk.', 'milk', 'other'],
  ['Who is vegan?', 'Yuki does not eat meat.', 'Yuki', 'right'],
  ['Who has been to Paris?', 'Yuki has never been to Paris.', 'Yuki', 'other'],
])('to %j, %j with the gold %s is judged %s', (text, output, gold, verdict) => {
  const item = { answers: [gold], prompt: { text }, spans: { evidence: [], question: [[0, text.length]] } };
  expect(judgeAnswer(item, output).verdict).toBe(verdict);
});

test.each([
  ['Ann', 'Not Ann, I thought. But it is ann.', [[30, 33]]],
  ['3677', 'It seats ３,６７７.', [[9, 14]]],
  ['민수', '민수가 삽니다', [[0, 2]]],
  ['Zoë', '🐝 **Zoe\u0308**', [[5, 9]]],
  ['A', 'It is a hard one: A', [[18, 19]]],
])('%j is located in %j where it is given', (answer, output, spans) => {
  expect(locateAnswer(output, [answer])).toEqual(spans);
});

test('whatever the text, a gold answer given exactly is right, and the gate and the spans agree with the verdict', () => {
  const pieces = [
    'Ann',
    'a',
    'No',
    'not',
    'or',
    'and',
    '3',
    '.5',
    '-',
    '+',
    '$',
    ',',
    '.',
    ' ',
    ' ',
    '東京',
    '서울',
    '🐝',
    '*',
  ];
  const text = fc.array(fc.constantFrom(...pieces), { maxLength: 8 }).map((some) => some.join(''));
  const property = fc.property(
    text.filter((gold) => gold.trim() !== ''),
    text,
    (gold, output) => {
      expect(judgeAnswer({ answers: [gold] }, gold).verdict).toBe('right');
      const { passed, verdict, metrics } = judgeAnswer({ answers: [gold] }, output);
      const spans = locateAnswer(output, [gold]);
      expect([metrics.accuracy === 1, passed || verdict !== 'right']).toEqual([verdict === 'right', true]);
      expect(spans.length > 0 || !passed).toBe(true);
      expect(spans.filter(([start, end]) => !(start >= 0 && start < end && end <= output.length))).toEqual([]);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

// Work that grew with the square of the length would take many minutes on these.
test.each(['Ann or ', 'not Ann ', 'Bob, Ann, ', 'a', '0', '1,', '*', ' ', '\u0301', '東京', '<answer>', 'one '])(
  '200,000 characters of %j are judged',
  (piece) => {
    const output = `Not ${piece.repeat(200_000 / piece.length)}`;
    expect(judgeAnswer({ answers: ['Cy', '7', '京東京都'], rivals: ['Ann', 'Bob'] }, output).passed).toBe(false);
    expect(paperAccuracy(['Cy'], output)).toBe(0);
  },
);

test('a long answer that repeats itself is found in a longer output', () => {
  expect(findPhrase(`${'la '.repeat(200_000)}end`, `${'la '.repeat(100_000)}end`)).toEqual([300_000, 600_003]);
});

describe('intervals', () => {
  test("are SciPy's t interval on the cluster means", () => {
    const rows = expected.clusters.flat().map((value) => [value]);
    const [{ low, high }] = clusteredMeans(
      rows,
      rows.map((_, index) => String(Math.floor(index / 3))),
    );
    expect(low).toBeCloseTo(expected.interval[0], 10);
    expect(high).toBeCloseTo(expected.interval[1], 10);
  });

  test('do not exist for one cluster', () => {
    expect(clusteredMeans([[1], [2]], ['a', 'a'])).toEqual([{ mean: 1.5, low: null, high: null }]);
  });
});
