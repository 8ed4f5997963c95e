// Porter's stemmer (1980) with the departures that NLTK makes by default, since rouge-score stems with NLTK.

const IRREGULAR = new Map([
  ...Object.entries({ skies: 'sky', dying: 'die', lying: 'lie', tying: 'tie' }),
  ...['inning', 'outing', 'canning'].flatMap((word): [string, string][] => [
    [word, word],
    [`${word}s`, word],
  ]),
  ...['sky', 'news', 'howe', 'proceed', 'exceed', 'succeed'].map((word): [string, string] => [word, word]),
]);

function rules(table: string): [suffix: string, replacement: string][] {
  return table.split(/\s+/).map((rule) => [rule.split('>')[0], rule.split('>')[1] ?? '']);
}

const DOUBLE_SUFFIXES = rules(`ational>ate tional>tion enci>ence anci>ance izer>ize bli>ble entli>ent eli>e ousli>ous
  ization>ize ation>ate ator>ate alism>al iveness>ive fulness>ful ousness>ous aliti>al iviti>ive biliti>ble fulli>ful`);
const DERIVATIONS = rules('icate>ic ative alize>al iciti>ic ical>ic ful ness');
const ENDINGS = rules('al ance ence er ic able ible ant ement ment ent ou ism ate iti ous ive ize');

/** The word as consonants and vowels; y is a vowel after a consonant. */
function pattern(word: string): string {
  let kinds = '';
  for (const letter of word) kinds += 'aeiou'.includes(letter) || (letter === 'y' && kinds.endsWith('c')) ? 'v' : 'c';
  return kinds;
}

const measure = (stem: string): number => pattern(stem).split('vc').length - 1;
const endsShort = (stem: string): boolean =>
  pattern(stem) === 'vc' || (pattern(stem).endsWith('cvc') && !/[wxy]$/.test(stem));

/** Only the first suffix that matches is tried. */
function replaceSuffix(word: string, table: [string, string][], leastMeasure: number): string {
  const rule = table.find(([suffix]) => word.endsWith(suffix));
  const stem = word.slice(0, word.length - (rule?.[0].length ?? 0));
  return rule && measure(stem) >= leastMeasure ? stem + rule[1] : word;
}

function dropPlural(word: string): string {
  if (/^.ies$/.test(word)) return word.slice(0, -1);
  return /(ss|i)es$/.test(word) ? word.slice(0, -2) : word.replace(/(?<!s)s$/, '');
}

function dropParticiple(word: string): string {
  if (word.endsWith('ied')) return word.slice(0, word.length === 4 ? -1 : -2);
  if (word.endsWith('eed')) return measure(word.slice(0, -3)) > 0 ? word.slice(0, -1) : word;
  const stem = word.replace(/(ed|ing)$/, '');
  if (stem === word || !pattern(stem).includes('v')) return word;
  if (/(at|bl|iz)$/.test(stem)) return `${stem}e`;
  if (/(.)\1$/.test(stem) && pattern(stem).endsWith('c')) return /[lsz]$/.test(stem) ? stem : stem.slice(0, -1);
  return measure(stem) === 1 && endsShort(stem) ? `${stem}e` : stem;
}

function softenY(word: string): string {
  const stem = word.slice(0, -1);
  return word.endsWith('y') && stem.length > 1 && pattern(stem).endsWith('c') ? `${stem}i` : word;
}

function mergeSuffixes(word: string): string {
  if (word.endsWith('alli') && measure(word.slice(0, -4)) > 0) return mergeSuffixes(word.slice(0, -2));
  if (word.endsWith('logi')) return measure(word.slice(0, -3)) > 0 ? word.slice(0, -1) : word;
  return replaceSuffix(word, DOUBLE_SUFFIXES, 1);
}

function dropEnding(word: string): string {
  return replaceSuffix(word, /[st]ion$/.test(word) ? [['ion', '']] : ENDINGS, 2);
}

function tidy(word: string): string {
  const stem = word.slice(0, -1);
  const short = word.endsWith('e') && measure(stem) > (endsShort(stem) ? 1 : 0) ? stem : word;
  return short.endsWith('ll') && measure(short.slice(0, -1)) > 1 ? short.slice(0, -1) : short;
}

/** Takes a lower-case word of three letters or more. */
export function stem(word: string): string {
  const irregular = IRREGULAR.get(word);
  if (irregular) return irregular;
  const inflected = softenY(dropParticiple(dropPlural(word)));
  return tidy(dropEnding(replaceSuffix(mergeSuffixes(inflected), DERIVATIONS, 1)));
}
