import type { Span, Tokenizer } from '@locos/core';

/** A token is a word or a sign with the space before it, or other white space. Ids are handed out as words are met. */
export function wordTokenizer(): Tokenizer {
  const pieces: string[] = [];
  const ids = new Map<string, number>();
  return {
    frame(prompt) {
      if (typeof prompt === 'string') return { lead: [], text: prompt, offset: 0 };
      const parts = prompt.map(({ role, content }) => (role === 'assistant' ? content : `${content}\n`));
      const asked = prompt.findLastIndex(({ role }) => role === 'user');
      return { lead: [], text: parts.join(''), offset: parts.slice(0, asked).join('').length };
    },
    async encode(text) {
      const matches = [...text.matchAll(/ ?(?:\w+|\S)|\s/gu)];
      return {
        tokens: matches.map(([piece]) => ids.getOrInsertComputed(piece, () => pieces.push(piece) - 1)),
        offsets: matches.map(({ 0: piece, index }): Span => [index, index + piece.length]),
      };
    },
    decode: (tokens) => tokens.map((token) => pieces[token]).join(''),
  };
}
