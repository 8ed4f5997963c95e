import { commonPrefixLength } from '../support/collections';
import type { Span } from '../support/span';

export interface Message {
  role: 'system' | 'user' | 'assistant';
  content: string;
}

export interface Encoding {
  tokens: number[];
  /** The UTF-16 range of the text that each token stands for. */
  offsets: Span[];
}

/** A prompt as the model expects it, ready for `encode`. */
export interface FramedPrompt {
  /** Tokens that go before the text's own: the BOS, unless the template writes it or the model has none. */
  lead: number[];
  /** The template's control tokens are spelt here in a way that no text of a user's can be. */
  text: string;
  /** Where the plain text, or the last user message, starts in `text`. */
  offset: number;
}

export interface Tokenizer {
  /** Applies the chat template to messages. A last message from the assistant is left open, for the model to go on. */
  frame(prompt: string | readonly Message[], options?: { thinking?: boolean }): FramedPrompt;
  /** Adds no token of its own. Text that `continues` other text does not get SentencePiece's opening space. */
  encode(text: string, options?: { continues?: boolean }): Promise<Encoding>;
  /** The text of tokens that continue other text, without control tokens. */
  decode(tokens: readonly number[]): string;
}

/** A word is another token at the start of a reply than inside a sentence, so a leading space is ignored. */
export function spellAlike(tokenizer: Tokenizer, a: number, b: number): boolean {
  const [first, second] = [a, b].map((token) => tokenizer.decode([token]).replace(/^ /, ''));
  // Pieces of different multi-byte characters all decode to the replacement character.
  return a === b || (first === second && first !== '' && !first.includes('\ufffd'));
}

/** The place of the first token that holds some of an answer. The space before a number is often a token of its own. */
export function answerStart(tokens: readonly number[], tokenizer: Tokenizer): number {
  const start = tokens.findIndex((token) => tokenizer.decode([token]).trim() !== '');
  return Math.max(0, start);
}

/**
 * Where each token lies in the decoded text. A character that several tokens share goes to the one that ends it, and the
 * others are `isPartial`.
 */
export function decodedSpans(tokens: readonly number[], tokenizer: Tokenizer): { span: Span; isPartial: boolean }[] {
  const text = tokenizer.decode(tokens);
  const prefixes = tokens.map((_, index) => tokenizer.decode(tokens.slice(0, index + 1)));
  const ends = prefixes.map((prefix) => commonPrefixLength(prefix, text));
  return ends.map((end, index) => ({ span: [ends[index - 1] ?? 0, end], isPartial: end < prefixes[index].length }));
}
