import type { Span } from '@locos/core';
import { UNSPACED } from '../words';
import { foldCase } from './fold';
import { NUMBER, numberKey } from './numbers';

/** The pieces that answers are compared by. Punctuation is not among them. */
export interface Term {
  kind: 'number' | 'word' | 'symbol';
  key: string;
  /** In the folded text. */
  span: Span;
}

/** Scripts that join particles to a word, or words to each other. They are compared letter by letter. */
const JOINED = String.raw`${UNSPACED}ー\p{Script=Hangul}\p{Script=Arabic}\p{Script=Hebrew}`;
const LETTER = String.raw`(?![${JOINED}])[\p{L}\p{M}]`;
const WORD = [
  String.raw`(?=\p{L})[${JOINED}]\p{M}*`,
  // Initials are one word: "U.S." is "US".
  String.raw`(?:\p{LC}\.){1,9}\p{LC}(?!\p{L})`,
  String.raw`(?<=\p{L})'(?:s|t|d|m|re|ve|ll)(?!\p{L})`,
  `(?:${LETTER}){1,200}`,
].join('|');
const SYMBOL = [
  String.raw`[\p{S}#%‰/@&′](?<![\x60~])`,
  // These are punctuation too, unless they stand in a formula or end a grade.
  String.raw`(?<=[\p{L}\d)] ?)\*(?= ?[\p{L}\d(])|(?<=\d ?)x(?= ?\d)|(?<=\d):(?=\d)`,
  String.raw`(?<=(?<![\p{L}\d'])(?:\p{LC}|AB|A{2,3}|B{2,3}|Rh|Cl))[-*](?![\p{L}\d])|(?<=\p{L}-)-(?!.?[\p{L}\d])`,
].join('|');
const TERM = new RegExp(`(?<number>${NUMBER})|(?<symbol>${SYMBOL})|per cent\\b|${WORD}`, 'giu');

const SIGNS = new Map(
  Object.entries({
    '%': 'percent',
    $: 'dollar dollars usd',
    '€': 'euro euros eur',
    '£': 'pound pounds gbp',
    '¥': 'yen',
    '°': 'degree degrees',
    and: '&',
  }).flatMap(([sign, names]) => names.split(' ').map((name) => [name, sign])),
);

export function termsOf(folded: string): Term[] {
  const terms: Term[] = [];
  for (const { 0: text, index, groups = {} } of folded.matchAll(TERM)) {
    const span: Span = [index, index + text.length];
    if (groups.number) {
      // The clock's 09:30 is 9:30.
      const hour = /^0\d$/.test(text) && folded[span[1]] === ':';
      terms.push({ kind: 'number', key: numberKey(hour ? text[1] : text), span });
      // After its amount, so that "$5", "5 $" and "5 dollars" agree.
      const currency = /\p{Sc}/u.exec(text)?.[0];
      if (currency) terms.push({ kind: 'symbol', key: currency, span });
    } else if (groups.symbol) {
      terms.push({ kind: 'symbol', key: SIGNS.get(text) ?? text.replace(/x/i, '*'), span });
    } else {
      const word = foldCase(text).replace(/[. ]/g, '');
      terms.push({ kind: 'word', key: (terms.at(-1)?.kind === 'number' && SIGNS.get(word)) || word, span });
    }
  }
  return terms;
}
