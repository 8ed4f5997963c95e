import type { Tokenizer } from '@locos/core';

/** The place of the first token that holds some of an answer. The space before a number is often a token of its own. */
export function answerStart(tokens: readonly number[], tokenizer: Tokenizer): number {
  const start = tokens.findIndex((token) => tokenizer.decode([token]).trim() !== '');
  return Math.max(0, start);
}
