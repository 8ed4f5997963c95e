import type { Span } from '@locos/core';
import { startsOf } from '@locos/core/internal';
import { standsWhole } from './edges';
import { fold } from './fold';
import { isSmallWord } from './small-words';
import { spellingsOf } from './spellings';
import { type Term, termsOf } from './terms';

const keysOf = (terms: Term[]): string[] => terms.map(({ key }) => key);

function findSpelling(text: string, terms: Term[], spelling: string): Span[] {
  const sought = termsOf(spelling);
  if (sought.length === 0) {
    // Nothing but punctuation, which counts where it stands apart.
    const spans = [...startsOf(spelling, text)].map((start): Span => [start, start + spelling.length]);
    return spans.filter(([start]) => /^[\s"'(]?$/.test(text.charAt(start - 1)));
  }
  // Punctuation that ends the answer, as in "Yahoo!", belongs to it. A full stop only ends the sentence.
  const ending = spelling.slice(sought[sought.length - 1].span[1]).replace(/\.$/, '');
  const spans = [...startsOf(keysOf(sought), keysOf(terms))]
    .map((first): Span => [terms[first].span[0], terms[first + sought.length - 1].span[1]])
    .map(([start, end]): Span => [start, text.startsWith(ending, end) ? end + ending.length : end])
    .filter((span) => standsWhole(text, span) && (sought.length > 1 || !isSmallWord(text, span, spelling)));
  if (spans.length > 0 || terms.length === 0) return spans;
  // An output that is nothing else may part its words differently: "email" for "e-mail".
  const letters = (some: Term[]): string | false =>
    some.every(({ kind, key }) => kind === 'word' && key.length < 30) && keysOf(some).join('').replaceAll("'", '');
  const [given, wanted] = [letters(terms), letters(sought)];
  const bare = given && given === wanted && terms.length !== sought.length && !/\p{L} \p{L}/u.test(text);
  return bare ? [[terms[0].span[0], terms[terms.length - 1].span[1]]] : [];
}

/** Earlier first, and at one place the longer. */
export const bySpan = (a: Span, b: Span): number => a[0] - b[0] || b[1] - a[1];

/** Every place where a phrase stands whole in a folded text, in any of its spellings. */
export function findAll(text: string, terms: Term[], phrase: string): Span[] {
  const spellings = spellingsOf(fold(phrase).text.trim()).filter((spelling) => spelling !== '');
  return spellings.flatMap((spelling) => findSpelling(text, terms, spelling)).sort(bySpan);
}

/** Where `phrase` first stands whole in `text`, whatever is said of it there. */
export function findPhrase(text: string, phrase: string): Span | undefined {
  const folded = fold(text);
  const [first] = findAll(folded.text, termsOf(folded.text), phrase);
  return first && folded.unfold(first);
}
