import { expect, test } from 'vitest';
import { Sequence } from './sequence';

const END = 99;

/** Token n spells `pieces[n]`, and the model proposes them in order. */
function decode(pieces: string[], stop = 'line', maxTokens = 10) {
  const tokens = pieces.map((piece, index) => (piece === '<end>' ? END : index));
  const job = { request: { tokens: [0], continuation: { kind: 'greedy', maxTokens, stop } }, fed: [0, ...tokens] };
  const tokenizer = { decode: (ids) => ids.map((id) => pieces[id]).join('') };
  const sequence = new Sequence(job, [], { endTokens: new Set([END]), tokenizer });
  sequence.accept(tokens.map((token, position) => ({ token, position })));
  return [sequence.text, sequence.steps.length, sequence.finished];
}

test.each([
  [
    ['Mira', '\n', 'x'],
    ['Mira', 1, true],
  ],
  [
    ['Mira', '\n\n', 'x'],
    ['Mira', 1, true],
  ],
  [
    ['Mira', '\r\n'],
    ['Mira', 1, true],
  ],
  [
    ['\n', ' Mira', ' \n'],
    ['\n Mira', 2, true],
  ],
  [
    ['Mira', '.\nNext'],
    ['Mira.', 2, true],
  ],
  [
    ['Mira', '<end>', 'x'],
    ['Mira', 1, true],
  ],
  [
    ['Mira', ' and'],
    ['Mira and', 2, false],
  ],
])('%j stops at the first line break after some text', (pieces, expected) => {
  expect(decode(pieces)).toEqual(expected);
});

test('a whole turn runs past line breaks, up to the limit', () => {
  expect(decode(['a', '\n', 'b', 'c'], 'turn', 3)).toEqual(['a\nb', 3, true]);
});
