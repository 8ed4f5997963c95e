import type { Span } from '@locos/core';
import { unique } from '@locos/core/internal';
import { rougeForm, UNSPACED, type Word, wordsOf } from '../words';
import { denialsOf, holdsDenial } from './denial';
import { standsWhole } from './edges';
import { fold } from './fold';
import { termsOf } from './terms';

const FUNCTION_WORDS = new Set(
  'a an the and of in on at to for from by with is was are were it its his her their s'.split(' '),
);
/** A Chinese character carries meaning, but fewer than this are one word or a name. */
const HAN_PHRASE = 6;
const IS_HAN = /^\p{Script=Han}/u;
/** A number, or one letter of an alphabet. */
const NO_WORD = new RegExp(`^(?!\\p{Script=Han})(?:[\\p{N}${UNSPACED}]|\\p{LC}$)`, 'u');

/** The numbers, symbols and lone capitals of a text, in order: what cannot be put in other words. */
function exactTerms(written: string): string[] {
  const { text } = fold(written);
  return termsOf(text)
    .filter(({ kind, key, span }) => {
      const exact = kind === 'word' ? span[0] > 0 && /^\p{Lu}$/u.test(text.slice(...span)) : key !== 'and';
      return exact && (kind === 'symbol' || standsWhole(text, span) || /\D/.test(text.charAt(span[1])));
    })
    .map(({ key }) => key);
}

function holdsInOrder(items: string[], sought: string[]): boolean {
  return items.reduce((matched, item) => matched + Number(item === sought[matched]), 0) === sought.length;
}

/**
 * The words of `answer` in an output that rewords it a little: one that has over half of its content words and all of
 * its numbers and symbols. A name has no rewording, so it needs every word. Empty for any other output.
 */
export function nearMiss(output: string, answer: string): Span[] {
  const isContent = ({ text }: Word): boolean => !FUNCTION_WORDS.has(text) && !NO_WORD.test(text);
  const words = wordsOf(answer);
  const content = words.filter(isContent);
  const wanted = unique(content.map(rougeForm));
  if (wanted.length < (content.every(({ text }) => IS_HAN.test(text)) ? HAN_PHRASE : 2)) return [];

  const forms = new Set(words.map(rougeForm));
  const written = wordsOf(output);
  const shared = written.filter((word) => forms.has(rougeForm(word)));
  const present = new Set(shared.map(rougeForm));
  const count = wanted.filter((form) => present.has(form)).length;
  const isName = content.every(({ span }) => /^\p{Lu}/u.test(answer.slice(...span)));
  if (count <= wanted.length / 2 || (isName && count < wanted.length)) return [];
  const offersChoice = (some: Word[]): boolean => some.some(({ text }) => text === 'or');
  if (offersChoice(written) && !offersChoice(words)) return [];
  if (!holdsInOrder(exactTerms(output), exactTerms(answer))) return [];

  const { text } = fold(output);
  const start = fold(output.slice(0, shared.filter(isContent)[0].span[0])).text.length;
  const agrees = holdsDenial(fold(answer).text) ? holdsDenial(text) : !denialsOf('')(text, [start, text.length]);
  return agrees ? shared.map(({ span }) => span) : [];
}
