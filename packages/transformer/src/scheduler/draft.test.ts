import { expect, test } from 'vitest';
import { draftFromRepeat } from './draft';

const draft = (text, limit = 99) => String.fromCharCode(...draftFromRepeat([...Buffer.from(text)], limit));

test.each([
  ['nothing repeats', 'abcdef', ''],
  ['two tokens are chance', 'abxy.ab', ''],
  ['three earn one more', 'abcxy.abc', 'x'],
  ['five earn three', 'abcdexyz!.abcde', 'xyz'],
  ['the longest repeat wins', 'abcdxy.bcdz.abcd', 'xy'],
  ['the latest of equals wins', 'abcx.abcy,abc', 'y'],
  ['a loop runs on past its end', 'ababababa', 'babab'],
  ['no draft is longer than 16', 'a'.repeat(100), 'a'.repeat(16)],
  ['one token has no past', 'a', ''],
])('%s', (_, text, expected) => {
  expect(draft(text)).toBe(expected);
});

test('a draft keeps to its limit', () => {
  expect([0, 2].map((limit) => draft('ababababa', limit))).toEqual(['', 'ba']);
});
