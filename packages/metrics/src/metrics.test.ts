import { describe, expect, test } from 'vitest';
import { FIXTURES, readJson } from '../../../tests/support/fixtures';
import { clusteredMeans, judgeAnswer, locateAnswer, rouge1, rougeL } from './index';
import { stem } from './porter';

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
