import { range } from '@locos/core';
import { unique } from '@locos/core/internal';

const MONTHS = 'January February March April May June July August September October November December'.split(' ');
const MONTH = `(?<month>${MONTHS.map((name) => `${name.slice(0, 3)}(?:${name.slice(3)}|\\.)?`).join('|')})`;
const DAY = String.raw`(?<day>\d\d?)(?:st|nd|rd|th)?`;
const YEAR = String.raw`(?<year>\d{4})`;
/** Those that cannot be misread: 05/03/2024 is not among them. */
const DATES = [
  String.raw`${YEAR}[-/年](?<month>\d\d?)[-/月]${DAY}日?`,
  `${MONTH} ${DAY}(?:,? ${YEAR})?`,
  `${DAY} (?:of )?${MONTH}(?:,? ${YEAR})?`,
].map((pattern) => new RegExp(`^${pattern}\\.?$`, 'iu'));

function dateSpellings(answer: string): string[] {
  const { year = '', month = '', day } = DATES.map((date) => date.exec(answer)?.groups).find(Boolean) ?? {};
  const number = Number(month) || 1 + MONTHS.findIndex((name) => new RegExp(`^${name.slice(0, 3)}`, 'i').test(month));
  const name = MONTHS[number - 1];
  if (!name) return [];
  const padded = (value: number): string[] => range(1, 3).map((width) => String(value).padStart(width, '0'));
  return padded(Number(day)).flatMap((d) => [
    ...[name, name.slice(0, 3)].flatMap((m) => [`${m} ${d} ${year}`, `${d} ${m} ${year}`, `${d} of ${m} ${year}`]),
    ...(year ? padded(number) : []).flatMap((m) => [`${year}-${m}-${d}`, `${year}/${m}/${d}`, `${year}年${m}月${d}日`]),
  ]);
}

/** A Russian name in its other cases. "Александра" is left out for "Александр", since it is a name of its own. */
function declensions(answer: string): string[] {
  const stem = /^([А-Я][а-я]{2,}[б-джзк-нп-тф-щ])а?$/.exec(answer)?.[1];
  const endings = stem === answer ? ['е', 'у', 'ом'] : ['е', 'у', 'ы', 'и', 'ой'];
  return stem ? endings.map((ending) => stem + ending) : [];
}

/** Other ways to write the same folded answer, that differ by more than case and punctuation. */
export function spellingsOf(answer: string): string[] {
  return unique([
    answer,
    // A capital A may be a name, as in "A minor".
    answer.replace(/^(?:[Tt]he|an?) (?=\S)/, ''),
    answer.replace(/(?<=\p{Lu}\.) (?=\p{Lu}\.)/gu, ''),
    answer.replace(/(?<=\p{Lu}\.)(?=\p{Lu}\.)/gu, ' '),
    answer.replace(/^(\d+)-(\d+)$/, '$1 to $2'),
    answer.replace(/,(?= ?\p{L}[^,]*$)(?! and )/u, ' and '),
    answer.replace(/ and /, ', '),
    answer.replace(/^(\p{L}+) and (\p{L}+)$/u, '$2 and $1'),
    ...dateSpellings(answer),
    ...declensions(answer),
  ]);
}
