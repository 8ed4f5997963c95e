// Whether a text offers what it names as one of several things.

import { range, type Span } from '@locos/core';
import { UNSPACED } from '../words';
import { anyOf, anyWord, matchesAt } from './patterns';

const OR_WORDS = anyWord('[Oo]r OR oder ou oppure или либо ή أو او يا או या अथवा veya hoặc 또는 혹은 아니면');
const OR_PARTICLES = anyOf(String.raw`或者? 还是 還是 または もしくは あるいは それとも หรือ
  か(?=[\p{Script=Han}\p{Script=Katakana}]) (?<=\p{Script=Hangul})이?나_`);
const OR = `(?:${OR_WORDS}|${OR_PARTICLES})`;
const AND_WORDS = anyWord('and und et y e и και और ve và 그리고');
const AND_PARTICLES = anyOf(String.raw`& 、 和 与 與 と และ (?<=\p{Script=Hangul})[와과]_ (?<=_)[\u0648\u05d5]`);
const AND = `(?:${AND_WORDS}|${AND_PARTICLES})`;
/** These part alternatives only between like things: "o" is also an article, and a slash is also "per". */
const WEAK_OR = `(?:/|${anyWord('o vs\\.? versus')})`;
const JOIN = `(?:[,;]? ?(?:${OR}|${WEAK_OR}|${AND})|[,;]) ?`;
const IS_OR = new RegExp(`${OR}|${WEAK_OR}|나`, 'u');
const IS_COMMA = /^[,;] ?$/;

const FILL = `(?:${anyWord('maybe perhaps possibly else the a an in at on to it_is it_was option')} ){0,3}`;
const followsOr = matchesAt([
  String.raw`(?<=\S ?${OR},? ?${FILL}["'(]?)`,
  String.raw`(?<=[Mm]aybe \p{L}{1,30}, maybe )`,
]);
const precedesOr = matchesAt([
  String.raw`["')]?[,.?]? ?\(?${OR}(?! ${anyWord('so at_least thereabouts as')})`,
  `, ${anyWord('maybe perhaps possibly')} (?:\\p{Lu}|\\d|${anyWord('yes no not')})`,
]);

/** Capitals that open a sentence, and name nothing. */
const OPENER =
  anyWord(`Yes No Well So Oh Hmm Okay OK Sure Actually However Therefore Thus Hence Finally Clearly Obviously
  Probably Then Here In At On It The Answer Both Either Maybe Perhaps I`);
const NAME = String.raw`(?!${OPENER})\p{Lu}[\p{L}\p{M}'-]{0,30}`;
const UNIT = String.raw`(?: ?(?!${OR}|${AND}|to )[%\p{L}]{1,12})?`;

/** What the like of an answer looks like, and what may stand between the answer and its neighbours. */
interface Kind {
  item: string;
  lead?: string;
  tail?: string;
  /** Whether two with a comma between them are a list. Two names may be a town and its country. */
  pairs?: boolean;
  /** Whether a list must be all of its sentence, because ordinary prose looks like one. */
  bare?: boolean;
}

function kindOf(answer: string): Kind {
  if (/^\p{Sc}?-?\d[\d.,:/-]*(?: ?[%\p{L}]+)?$/u.test(answer)) {
    return { item: String.raw`\p{Sc}?-?\d(?:[.,:/]?\d){0,20}${UNIT}`, tail: UNIT, pairs: true };
  }
  if (/^(?:yes|no|true|false)$/i.test(answer)) return { item: anyOf('[Yy]es [Nn]o [Mm]aybe [Tt]rue [Ff]alse') };
  if (/^\p{Lu}[-+#]*$/u.test(answer)) return { item: String.raw`\p{Lu}[-+#]{0,2}`, pairs: true };
  if (/^(?:the )?\p{Lu}/u.test(answer)) {
    const more = `(?: ${NAME}){0,3}`;
    return { item: `(?:the )?${NAME}${more}`, lead: `(?:the )?(?:${NAME} ){0,3}`, tail: more };
  }
  const letters = new RegExp(`^[${UNSPACED}]`, 'u').test(answer) ? Math.min(answer.length + 1, 12) : 30;
  const word = String.raw`(?!${OPENER})[\p{L}\p{M}]{1,${letters}}`;
  const article = '(?:(?:[Tt]he|an?) )?';
  const more = Math.min(answer.split(' ').length - 1, 3);
  return { item: `${article}${word}(?: ${word}){0,${more}}`, lead: article, bare: true };
}

const MOST_ITEMS = 4;
const neighbourPatterns = new Map<string, RegExp[]>();

/** Each matches one neighbour, and captures it and what joins it on. */
function neighboursOf({ item, lead = '', tail = '' }: Kind): RegExp[] {
  const [starts, ends] = [String.raw`(?<![\p{LC}\d])`, String.raw`(?![\p{LC}\d])`];
  return neighbourPatterns.getOrInsertComputed(item, () => [
    new RegExp(`(?<=${starts}(?<all>(?<item>${item})(?<join>${JOIN})${lead}))`, 'uy'),
    new RegExp(`(?<all>${tail}(?<join>${JOIN})(?<item>${item}))${ends}`, 'uy'),
  ]);
}

const opensClause = matchesAt([
  String.raw`(?<=(?:^|[.!?:\n是は]|${anyWord('is was are were [Bb]oth [Bb]etween [Ee]ither')}) ?(?:[Tt]he )?)`,
]);
const closesClause = matchesAt([String.raw` ?(?:$|[.!?\n]|,? ?(?:$|etc)|です|입니다)`]);
const isRange = matchesAt([String.raw`(?<=\d to )\d|(?<=\d) to \d`]);
const isChange = matchesAt([String.raw`(?<=from \d{1,20} to )`]);

let countries: Set<string> | undefined;

function isCountry(name: string): boolean {
  if (!countries) {
    const names = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });
    const letters = range(65, 91).map((code) => String.fromCharCode(code));
    const known = letters.flatMap((first) => letters.flatMap((second) => names.of(first + second) ?? []));
    countries = new Set([...known, 'USA', 'US', 'U', 'UK', 'England', 'Scotland', 'Wales', 'Turkey']);
  }
  return countries.has(name.replace(/^the /, ''));
}

/** How much of the text on each side of an answer is looked at. */
const REACH = 200;
/** Without the quotes around its items, and the brackets of "(A)". */
const undress = (text: string): string =>
  text.replace(/"|(?<!\p{L})'|'(?!\p{L})|\((?=\p{L}\)|$)|(?<=^|\(\p{L})\)/gu, '');

export type Offer = 'alternative' | 'listed';

/** An `alternative` is joined to something by "or". Something `listed` stands among its like, with "and" or commas. */
export function offerOf(folded: string, [from, to]: Span): Offer | undefined {
  if (followsOr(folded, from) || precedesOr(folded, to)) return 'alternative';
  if ((isRange(folded, from) && !isChange(folded, from)) || isRange(folded, to)) return 'alternative';

  const answer = folded.slice(from, Math.min(to, from + REACH));
  const before = undress(folded.slice(Math.max(0, from - REACH), from));
  const text = before + answer + undress(folded.slice(to, to + REACH));
  const kind = kindOf(answer);
  const [earlier, later] = neighboursOf(kind);
  const [items, joins]: string[][] = [[answer], []];
  let [start, end] = [before.length, before.length + answer.length];
  for (const pattern of [earlier, later]) {
    for (let count = 0; count < MOST_ITEMS; count++) {
      pattern.lastIndex = pattern === earlier ? start : end;
      const found = pattern.exec(text)?.groups;
      if (!found) break;
      joins.push(found.join);
      items.splice(pattern === earlier ? 0 : items.length, 0, found.item);
      if (pattern === earlier) start -= found.all.length;
      else end += found.all.length;
    }
  }
  if (joins.length === 0) return undefined;

  const [opens, closes] = [opensClause(text, start), closesClause(text, end)];
  const conjunctions = joins.filter((join) => !IS_COMMA.test(join));
  if (conjunctions.some((join) => /[/、]/.test(join))) return conjunctions.includes('/') ? 'alternative' : 'listed';
  if (kind.bare && !(opens && closes)) return undefined;
  if (conjunctions.some((join) => IS_OR.test(join))) return 'alternative';
  if (conjunctions.length > 0) {
    // "Ann, and Bob agrees" has two clauses.
    const pair = items.length === 2 && !conjunctions[0].startsWith(',');
    return closes || (opens && pair) || items.length > 3 ? 'listed' : undefined;
  }
  if (items.length === 2) return kind.pairs && opens && closes ? 'listed' : undefined;
  const address = isCountry(items[items.length - 1]) && !isCountry(items[0]);
  return !address && (closes || items.length > 3) ? 'listed' : undefined;
}

const joinsNext = new RegExp(`["')]?(?:${JOIN}| )(?:[Tt]he )?["'(]?`, 'uy');

/** Whether nothing but a comma, "and", "or" or a space stands between two places. */
export function areJoined(text: string, [, end]: Span, [start, last]: Span): boolean {
  joinsNext.lastIndex = end;
  const join = joinsNext.exec(text)?.[0];
  if (join === undefined || end + join.length < start) return false;
  // In "Ann, Bob is a pilot" the second opens a clause of its own.
  return !IS_COMMA.test(join) || !/^ \p{Ll}/u.test(text.slice(last, last + 2)) || precedesOr(text, last);
}
