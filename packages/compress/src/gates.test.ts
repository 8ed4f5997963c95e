import { sum } from '@locos/core';
import { expect, test } from 'vitest';
import { ascend, gatesOf, throughThreshold } from './gates';

const SCORES = [0.3, -1.2, 2, 0.9, 0];

test('the gates add up to what is asked', () => {
  expect(gatesOf([7, 7, 7, 7], 1)).toEqual(new Array(4).fill(expect.closeTo(0.25, 9)));
  // By symmetry the threshold is 0, so they are sigmoid(2) and sigmoid(-2).
  expect(gatesOf([1, -1], 1)).toEqual([expect.closeTo(0.880797, 6), expect.closeTo(0.119203, 6)]);
});

test('the gradient through the threshold is that of finite differences', () => {
  const weights = [2, -1, 0.5, 3, 1];
  const value = (scores) => sum(gatesOf(scores, 1.7).map((gate, at) => gate * weights[at]));
  const differences = SCORES.map(
    (score, at) => (value(SCORES.with(at, score + 1e-4)) - value(SCORES.with(at, score - 1e-4))) / 2e-4,
  );
  expect(throughThreshold(gatesOf(SCORES, 1.7), weights)).toEqual(differences.map((slope) => expect.closeTo(slope, 6)));
});

test('two steps are those of Adam, worked by hand', () => {
  const state = new Float32Array(6);
  ascend(state, [4, -1], 1);
  ascend(state, [4, 1], 2);
  // The second moves by 0.1 × (0.01 / 0.19) / 1 after its first -0.1.
  expect([...state.subarray(0, 2)]).toEqual([expect.closeTo(0.2, 5), expect.closeTo(-0.094737, 5)]);
});
