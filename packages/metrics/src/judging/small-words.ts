import type { Span } from '@locos/core';
import { anyWord, matchesAt } from './patterns';

/** Answers that are also small words of English: the option A, the verdict No, the name Will. */
const SMALL_WORDS = new Set(
  'a an the i it he we us me no so in on at to as is am be do can may will who or'.split(' '),
);
/** A sentence opens with these as names, and hardly ever as small words. */
const NAMES = new Set(['may', 'will']);

const ENDS_CLAUSE = String.raw`(?! ?[\p{L}\d]|['-]\p{L})`;
const standsAlone = matchesAt([ENDS_CLAUSE, ` ${anyWord('is was because since')}`], 'i');
const leadsClause = matchesAt([` ${anyWord('i he she it we they there the this that')}`], 'i');
const opensSentence = matchesAt([String.raw`(?<=(?:^|[.!?:\n])[ "'(]{0,3})`]);
const isAnnounced = matchesAt(
  [String.raw`(?<=(?:^|[^\p{L}\d ]|${anyWord('answer_is answer say option choice letter')}) ?)`],
  'i',
);

/** Whether a match of `answer` is only grammar, as the "a" of "It is a mystery" or the "no" of "no idea". */
export function isSmallWord(text: string, [start, end]: Span, answer: string): boolean {
  const written = text.slice(start, end);
  const word = written.toLowerCase();
  if (!SMALL_WORDS.has(word)) return false;
  if (word === 'no') return !standsAlone(text, end) && !leadsClause(text, end);
  if (written === word)
    return !standsAlone(text, end) || (answer !== answer.toLowerCase() && !isAnnounced(text, start));
  const explained = written === 'I' || (opensSentence(text, start) && !NAMES.has(word) && !/\p{Lu}{2}/u.test(written));
  return explained && !standsAlone(text, end);
}
