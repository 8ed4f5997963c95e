import type { Span } from '@locos/core';
import { stem } from './porter';

export interface Word {
  /** Lower case, with accents composed. */
  text: string;
  span: Span;
}

/** These scripts put no spaces between words, so each of their characters counts as one. */
export const UNSPACED = ['Han', 'Hiragana', 'Katakana', 'Thai', 'Lao', 'Khmer', 'Myanmar']
  .map((script) => `\\p{Script=${script}}`)
  .join('');
const WORD = new RegExp(`[${UNSPACED}]\\p{M}*|(?:(?![${UNSPACED}])[\\p{L}\\p{N}]\\p{M}*)+`, 'gu');

export function wordsOf(text: string): Word[] {
  return [...text.matchAll(WORD)].map(({ 0: word, index }) => ({
    text: word.normalize().toLowerCase(),
    span: [index, index + word.length],
  }));
}

/** What ROUGE compares: as in rouge-score, only ASCII words of over three characters are stemmed. */
export function rougeForm({ text }: Word): string {
  return /^[a-z0-9]{4,}$/.test(text) ? stem(text) : text;
}
