// Whether a match is whole, or only a part of a longer word, number, name or formula.
import type { Span } from '@locos/core';
import { UNSPACED } from '../words';
import { anyOf, anyWord, matchesAt } from './patterns';

const HANGUL = String.raw`\p{Script=Hangul}`;
const ABJAD = String.raw`[\p{Script=Arabic}\p{Script=Hebrew}]`;
const LETTER = String.raw`(?:(?![${UNSPACED}${HANGUL}ー]|${ABJAD})[\p{L}\p{M}])`;
const KATAKANA = String.raw`[\p{Script=Katakana}ー]`;
const HAN_NUMERAL = '[〇零一二三四五六七八九十百千万萬亿億]';
const OPERATOR = '(?:[-+*/^±]| x )';
/** Korean writes these onto a noun. The second list holds the stems of the copula, which any ending may follow. */
const KOREAN_PARTICLES =
  anyOf(`은 는 이 가 을 를 의 에 에서 에게 한테 께 께서 와 과 랑 하고 도 만 로 으로 부터 까지 보다 처럼
  나 요 야 다 죠 고 며 란 라 라고 라는 인 씨 님 들`);
const KOREAN_COPULA = anyOf('입니 이에 예요 이었 였 인데 일까 이지 이네 이군');
/** Arabic and Hebrew write "and", "in", "to" and "the" onto the next word. */
const PROCLITICS = anyOf('[وف]?[بلك]?(?:ال)? ו?[בלכמ]?ה?');
const CAPITAL_UNITS = anyOf('[mglhtxLVW] [KMGT]B AM PM BC AD USD EUR');

/** No answer starts or ends at these places. */
const INSIDE = [
  `(?<=${LETTER})${LETTER}`,
  String.raw`(?<=[\p{L}\d])_[\p{L}\d]|(?<=[\p{L}\d]_)[\p{L}\d]`,
  `(?<=${KATAKANA})${KATAKANA}`,
  String.raw`(?<=${HAN_NUMERAL}|\d)${HAN_NUMERAL}`,
  String.raw`(?<=${LETTER})\d`,
];

const startsInside = matchesAt([
  ...INSIDE,
  `(?<=${HANGUL})${HANGUL}`,
  `(?<=${ABJAD})(?<!(?<!${ABJAD})${PROCLITICS})${ABJAD}`,
  String.raw`(?<=\d[.,:/]|\d (?:plus|minus|times) |[\d)] ?${OPERATOR} ?|\d[ex]|\d[eE][-+]|\d\.\.)\d`,
  String.raw`(?<=\d )\d+/\d`,
  String.raw`(?<=[\^√±¬≠<>≤≥]|[\p{L}\d][+*@]|\S [<>≤≥≠] )(?<![-=]> ?)[\p{L}\d]`,
  String.raw`(?<=${LETTER}-|(?<!\p{L})O')${LETTER}`,
  String.raw`(?<=${LETTER}\.)\p{Ll}`,
  String.raw`(?<=\d)${LETTER}\d`,
  String.raw`(?<=[\p{L}\d+#])[+#]`,
  String.raw`(?<=${anyWord('New North South East West')} )\p{Lu}`,
  // A pronoun, not a number.
  String.raw`(?<=${anyWord('[Nn]o [Tt]he [Tt]his [Tt]hat [Ww]hich [Aa]ny [Ss]ome [Ee]very [Ee]ach')} )one(?!\p{L})`,
  `[Oo]ne ${anyWord('of who can could might must should')}`,
]);

const endsInside = matchesAt([
  ...INSIDE,
  `(?<=${HANGUL})(?!${KOREAN_PARTICLES}{1,4}(?!${HANGUL})|${KOREAN_PARTICLES}{0,2}${KOREAN_COPULA})${HANGUL}`,
  String.raw`(?<=${ABJAD})(?=\p{L})${ABJAD}`,
  String.raw`(?<=\d)(?:[.,:/]|\.\.| ?${OPERATOR} ?\(?)\d`,
  String.raw`(?<=\d) (?:\d+/\d|and a half)`,
  // Letters after a number are its unit, as in 5km, or make a code of it, as in 221B. T opens a time.
  String.raw`(?<=\d)(?!(?:\p{L}?\p{Ll}\p{L}+|\p{L}\p{Ll}|${CAPITAL_UNITS})(?![\p{L}\d])|T\d\d:)${LETTER}`,
  String.raw`(?<=\d)[만억]`,
  String.raw`(?<=[\p{LC}\d+#])(?:[+#♭′@<>≤≥≠]|\*[\p{L}\d])|(?<=\d)\^|(?<=(?<!\p{L})\p{L})\^`,
  String.raw`(?<=(?<![\p{L}'])(?:\p{LC}|AB|A{2,3}|B{2,3}|Rh|Cl))[-*]`,
  String.raw`(?<=[\p{L}\d])-[\p{Lu}\d]`,
  String.raw`(?<=${LETTER})(?:\.\p{Ll}|'t(?!\p{L}))|(?<=(?<!\p{L})O)'\p{L}`,
]);

const segmenter = new Intl.Segmenter('und', { granularity: 'word' });
const isUnspaced = matchesAt([`(?<=[${UNSPACED}])[${UNSPACED}]`]);
/** What a dictionary may join to a name that is whole all the same: particles, and words such as "city". */
const AFTER_A_NAME = /^(?:[的了是在和去市省县縣区區都府県色]|\p{Script=Hiragana}+|มหานคร)$/u;
/** The segmenter is slow on long texts, and needs little context. */
const CONTEXT = 12;

/** In a script without spaces, the dictionary word that has characters on both sides of a place. */
function wordAcross(text: string, at: number): Span | undefined {
  if (!isUnspaced(text, at)) return undefined;
  const from = Math.max(0, at - CONTEXT);
  const word = segmenter.segment(text.slice(from, at + CONTEXT)).containing(at - from);
  return word && from + word.index < at ? [from + word.index, from + word.index + word.segment.length] : undefined;
}

export function standsWhole(text: string, [start, end]: Span): boolean {
  if (startsInside(text, start) || endsInside(text, end) || wordAcross(text, start)) return false;
  // A dictionary lacks most names, and may join the last character of one to what follows.
  const longer = wordAcross(text, end);
  return !longer || longer[0] > start || AFTER_A_NAME.test(text.slice(end, longer[1]));
}
