import { anyOf } from './patterns';

const SMALL =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen';
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety';
const POWERS: Record<string, number> = { hundred: 2, thousand: 3, million: 6, billion: 9, trillion: 12 };
const VALUES = new Map([
  ...SMALL.split(' ').map((word, index) => [word, index] as const),
  ...TENS.split(' ').map((word, index) => [word, 20 + 10 * index] as const),
]);

const DIGITS = [
  // 1,234.5 and 1 234; India's 12,34,567; 1.234.567 and 1.234,5
  String.raw`[1-9]\d{0,2}(?:(?:[, ']\d{3}){1,20}|(?:,\d\d){1,20},\d{3})(?:\.\d+)?(?![.,]?\d)`,
  String.raw`[1-9]\d{0,2}(?:(?:\.\d{3}){2,20}|(?:\.\d{3}){1,20},\d+)(?![.,]?\d)`,
  String.raw`(?<!\d[.,])\d+,\d\d?(?![.,]?\d)`,
  String.raw`\d+(?:\.\d+){0,20}`,
  String.raw`(?<![\p{Script=Latin}\d.)])\.\d+`,
].join('|');
const BELOW_100 = String.raw`(?:${anyOf(TENS)}(?:[- ]${anyOf(SMALL.split(' ').slice(1, 10).join(' '))})?|${anyOf(SMALL)})\b`;
const POWER = String.raw` ${anyOf(Object.keys(POWERS).join(' '))}\b`;
const BELOW_1000 = String.raw`${BELOW_100}(?: hundred\b(?:(?: and)? ${BELOW_100})?)?`;
const SPELT = String.raw`${BELOW_1000}(?:${POWER}(?:(?: and)? ${BELOW_1000})?){0,4}(?![\p{L}\p{M}])`;
/** After a word or a number, a dash is a hyphen or a subtraction. */
const SIGN = String.raw`(?<![\p{LC}\d)%+-])[-+]`;
const MINUS = String.raw`(?<!\d )(?:minus|negative) `;

/** A number in digits or in English words, with its sign and any currency sign before it. Needs the flags `iu`. */
export const NUMBER = String.raw`(?:${SIGN}|${MINUS})?(?:\p{Sc} ?-?)?(?:${DIGITS})(?:${POWER}|(?:st|nd|rd|th)\b)?|(?:${MINUS})?${SPELT}`;

function speltValue(words: string[]): string {
  let [total, group] = [0, 0];
  for (const word of words) {
    if (word === 'hundred') group *= 100;
    else if (word in POWERS) [total, group] = [total + group * 10 ** POWERS[word], 0];
    else group += VALUES.get(word) ?? 0;
  }
  return String(total + group);
}

/** As text, so that no digit of a long number is lost. Leading zeros stay: 007 is a code. */
function digitsValue(digits: string, power: number): string {
  const decimalComma = /,\d\d?$|\.\d+,/.test(digits);
  const groupedByPoints = decimalComma || /^[1-9]\d{0,2}(?:\.\d{3}){2,}$/.test(digits);
  const plain = groupedByPoints ? digits.replaceAll('.', '').replace(',', '.') : digits.replace(/[, ']/g, '');
  const [whole, written = '', ...more] = plain.split('.');
  if (more.length > 0) return plain;
  const fraction = written.padEnd(power, '0');
  const shifted = power > 0 ? (whole + fraction.slice(0, power)).replace(/^0+/, '') : whole;
  const rest = fraction.slice(power).replace(/(?<!0)0+$/, '');
  return (shifted || '0') + (rest && `.${rest}`);
}

/** One spelling for each value, of a match of `NUMBER`. */
export function numberKey(number: string): string {
  const words = number.toLowerCase().match(/[a-z]+/g) ?? [];
  const digits = /\.?\d(?:[\d.,' ]*\d)?/.exec(number)?.[0];
  const value = digits ? digitsValue(digits, POWERS[words[words.length - 1]] ?? 0) : speltValue(words);
  return /^(?:\p{Sc} ?)?-|^minus|^negative/iu.test(number) ? `-${value}` : value;
}
