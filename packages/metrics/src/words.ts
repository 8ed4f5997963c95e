import type { Span } from '@locos/core';
import { stem } from './porter';

export interface Word {
  /** Lower case, with accents composed. */
  text: string;
  span: Span;
}

/** These scripts put no spaces between words, so each of their characters counts as one. */
const UNSPACED = ['Han', 'Hiragana', 'Katakana', 'Thai', 'Lao', 'Khmer', 'Myanmar']
  .map((script) => `\\p{Script=${script}}`)
  .join('');
const WORD = new RegExp(`[${UNSPACED}]\\p{M}*|(?:(?![${UNSPACED}])[\\p{L}\\p{N}]\\p{M}*)+`, 'gu');

/** A sign or a decimal point is part of a number: "3" is not found in "-3" or in "3.5". */
export const NUMBER_OR_WORD = new RegExp(
  `(?:(?<![\\p{L}\\p{N}])-)?\\d+(?:[.,]\\d+)*(?![\\da-z])|${WORD.source}`,
  'giu',
);

export function wordsOf(text: string, pattern: RegExp = WORD): Word[] {
  return [...text.matchAll(pattern)].map(({ 0: word, index }) => ({
    text: word.normalize().toLowerCase(),
    span: [index, index + word.length],
  }));
}

/** What ROUGE compares: as in rouge-score, only ASCII words of over three characters are stemmed. */
export function rougeForm({ text }: Word): string {
  return /^[a-z0-9]{4,}$/.test(text) ? stem(text) : text;
}

/** Where `phrase` first stands in `text` as whole words, whatever the case and the punctuation between them. */
export function findPhrase(text: string, phrase: string): Span | undefined {
  const [words, sought] = [wordsOf(text, NUMBER_OR_WORD), wordsOf(phrase, NUMBER_OR_WORD)];
  if (sought.length === 0) {
    const at = phrase.trim() === '' ? -1 : text.indexOf(phrase.trim());
    return at < 0 ? undefined : [at, at + phrase.trim().length];
  }
  const first = words.findIndex((_, start) => sought.every((word, index) => words[start + index]?.text === word.text));
  return first < 0 ? undefined : [words[first].span[0], words[first + sought.length - 1].span[1]];
}
