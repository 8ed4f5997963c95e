import type { Span } from '@locos/core';

/** Text with one spelling for what a reader takes to be the same. Letter case is kept, since it marks names. */
export interface Folded {
  text: string;
  /** From a span of `text` to one of what was written. */
  unfold(span: Span): Span;
}

/** Markdown's emphasis and code, a pair of tags, and LaTeX's wrappers. Each captures its opening, then its content. */
const MARKUP = [
  /(?<![\p{L}\p{N}*_])(\*{1,3}|_{1,2}|`)([^\s*_`](?:[^\n*`]{0,200}?[^\s*_`])?)\1(?![A-Za-z\d])/gu,
  /(<\w{1,20}>)([^<]{0,200})<\/\w{1,20}>/gu,
  /(\\(?:boxed|text|textbf|mathrm)\{)([^{}]{0,200})\}/gu,
];
const INVISIBLE = '\u200b';

const SUPERSCRIPT = '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿ';
/** What must be folded in one piece. Conjoining Hangul and half-width voicing marks are letters, but compose. */
const PIECE = new RegExp(`\\s+|[${SUPERSCRIPT}]+|[<>!]=|.[\\p{M}\\u1160-\\u11ff\\uff9e\\uff9f]{0,30}`, 'gu');

const SAME: Record<string, string> = Object.fromEntries(
  Object.entries({
    '-': '‐ ‑ ‒ – −',
    "'": '‘ ’ ʼ ´',
    '"': '“ ” „ « » 「 」 『 』 《 》',
    '/': '⁄ ∕ ÷',
    '*': '× ⋅',
    '#': '♯',
    '.': '٫',
    '. ': '。 । ۔',
    ',': '، ٬',
    ', ': '，',
    '?': '؟',
    '%': '٪',
    '≤': '<= ⩽',
    '≥': '>= ⩾',
    '≠': '!=',
    '': '™ ® ـ',
    // Marks that these scripts may leave out.
    ا: 'أ إ آ',
    ي: 'ی',
    ك: 'ک',
    е: 'ё',
    Е: 'Ё',
  }).flatMap(([plain, others]) => others.split(' ').map((other) => [other, plain])),
);
const OPTIONAL_MARKS = /\p{Default_Ignorable_Code_Point}|[\u064b-\u0652\u0670]|(?=\p{Script=Hebrew})\p{M}/gu;

/** Unicode keeps each script's digits together, from zero to nine. */
function digitValue(digit: string): string {
  const point = digit.codePointAt(0) as number;
  let first = point;
  while (/\p{Nd}/u.test(String.fromCodePoint(first - 1))) first--;
  return String((point - first) % 10);
}

function foldPiece(piece: string): string {
  if (piece.length === 1 && piece >= ' ' && piece <= '~') return piece;
  if (piece.trim() === '') return piece.includes('\n') ? '\n' : ' ';
  const same = (text: string): string => SAME[text] ?? text;
  const plain = same(piece.replace(OPTIONAL_MARKS, '').normalize())
    .normalize('NFKC')
    .replace(/\p{Nd}/gu, digitValue)
    .replace(/./gu, same);
  // NFKC alone would turn 10⁶ into 106, and 1½ into 11/2.
  if (SUPERSCRIPT.includes(piece[0])) return `^${plain}`;
  return /^\d+\/\d+$/.test(plain) ? ` ${plain}` : plain;
}

function hideMarkup(text: string): string {
  return MARKUP.reduce(
    (rest, pattern) =>
      rest.replace(pattern, (whole: string, opening: string, content: string) =>
        (INVISIBLE.repeat(opening.length) + content).padEnd(whole.length, INVISIBLE),
      ),
    text,
  );
}

export function fold(written: string): Folded {
  const pieces: string[] = [];
  const [starts, ends]: number[][] = [[], []];
  for (const { 0: piece, index } of hideMarkup(written).matchAll(PIECE)) {
    const plain = foldPiece(piece);
    if (plain === '' || (plain === ' ' && pieces.at(-1)?.endsWith(' '))) continue;
    pieces.push(plain);
    for (let left = plain.length; left > 0; left--) {
      starts.push(index);
      ends.push(index + piece.length);
    }
  }
  return { text: pieces.join(''), unfold: ([start, end]) => [starts[start], ends[end - 1]] };
}

/** Through upper case, so that ß is ss. Greek drops its accents in capitals, and Turkish has a dotted one. */
export function foldCase(word: string): string {
  return word
    .toUpperCase()
    .normalize('NFD')
    .replace(/(?<=\p{Script=Greek})\u0301|(?<=I)\u0307/gu, '')
    .toLowerCase();
}
