// Whether a text denies what it names, takes it back, or only asks about it.
import type { Span } from '@locos/core';
import { anyOf, anyWord, matchesAt } from './patterns';

const NOT = String.raw`(?:${anyWord('not cannot never neither nor nobody no_one')}|n't\b)`;
/** These stress what follows. */
const IDIOM = `(?! ${anyWord('only just doubt surprisingly other')})`;
const BE = anyWord('is was are were be being been');
const BELIEF = anyWord(`think believe know sure certain clear say says tell state states true seem seems appear appears
  likely mention mentions determine confirm idea evidence proof`);
/** Where one clause ends and the next begins, with no punctuation. */
const TURN = anyWord('but except besides so because since therefore hence thus and yet although though while than');
const WORD = String.raw`[\p{L}\p{M}\d'-]{1,30}`;
const OPEN = `[ "'(]{0,3}`;
const ARTICLE = `(?:${anyWord('the a an')} )?`;
const words = (unless: string): string => `(?: (?!${unless})${WORD}){0,8}`;

const deniedBefore = matchesAt(
  [
    `${NOT}${IDIOM}(?: ${anyWord('be have_been really actually even called named')})?${OPEN}${ARTICLE}`,
    // "I do not think that it was Ann": the denial reaches into what is thought.
    `(?:${NOT}|${anyWord('no unable')})(?: ${WORD}){0,2} ${BELIEF}${words(TURN)}${OPEN}`,
    `(?:(?<!${anyWord('no without little not')} (?:a )?)${anyWord('doubt_(?:it|that)')}|${anyWord('unsure unclear unlikely whether')})${words(TURN)}${OPEN}`,
    `${anyWord('(?:is|was|are|were|has|have|had)_no no_mention_of')}${OPEN}`,
    `${anyWord(`rather_than instead_of unlike without (?<!(?:no_one|none|nobody)_)(?:other_than|except(?:_for)?)
      (?:any|every)(?:one|body|thing|where)_but`)}${OPEN}${ARTICLE}`,
    `${anyWord('(?:more|less|fewer|greater)_than')} (?=\\p{Sc}?\\d)`,
    // In other languages, a denial counts with at most a short word after it.
    `${anyWord(`nicht keine?[nrms]? weder pas non não ni niet nie не ни δεν(?:_είναι)? όχι ليس ليست لا غير לא אינו אינה không
      bukan no_(?:es|era|fue|está|son)`)}(?: [\\p{L}\\p{M}]{1,5})? `,
    `${anyOf('不是 不在 不叫 不会是 不可能是 并非 並非 没有? 沒有? 没有?去过 不住在 ไม่ใช่ ไม่ได้อยู่ที่')}${OPEN}`,
  ].map((pattern) => `(?<=${pattern})`),
  'i',
);

/** "She does not live in Paris". The denial ends at the next verb: "The one who does not smoke is Ann". */
const inDeniedClause = matchesAt(
  [`(?<=${NOT}${IDIOM}(?: be| have been)?${words(`${TURN}|${BE}|\\p{L}+'s `)}${OPEN})`],
  'i',
);

const CLOSE = `["')]{0,2}`;
const VERDICT = anyWord('(?:the_|a_|my_)?(?:(?:right|correct)_)?(?:answer|option|choice) right correct true it');
const deniedAfter = matchesAt(
  [
    `${CLOSE} (?:is|was)(?:(?: not|n't) ${VERDICT}| ${anyWord('wrong incorrect false')})`,
    `${CLOSE} (?:is|was)(?: not|n't) ${anyWord('mentioned named in_the_text the_one(?!_who_can)')}`,
    `${CLOSE}[,.?-]{1,3} ?(?:no[,.!]|${anyWord('no_wait wait,_no i_mean sorry')})`,
    ` ?(?:さん)?${anyOf('では?(?:な[いく]|ありません) じゃ(?:な[いく]|ありません) (?:[이가은는]_?)?아[니닙닌녜] नहीं değil نيست')}`,
  ],
  'i',
);

/** What a clause denies of its subject: nothing in "Ann did not.", and "a pilot" in "Ann is not a pilot". */
const DENIED_OF_SUBJECT = new RegExp(
  ` (?:is|was|did|does|has|had)(?: not| never|n't)(?<predicate>${words(TURN)})`,
  'iuy',
);

/** "Ann does not eat meat" is a reason for Ann, unless that is what was asked. */
function deniesSubject(text: string, end: number, question: string): boolean {
  DENIED_OF_SUBJECT.lastIndex = end;
  const predicate = DENIED_OF_SUBJECT.exec(text)?.groups?.predicate.toLowerCase();
  if (predicate === undefined) return false;
  const echoes = (word: string): boolean => word.length > 3 && question.includes(word);
  return /^(?:$| (?:an?|the) )/.test(predicate) || predicate.split(' ').some(echoes);
}

const opensQuestion = matchesAt(
  [String.raw`(?<=(?:^|[.!?\n] ?)${anyWord('who what which where is was did does could')}[^.!?:\n]{0,80})`],
  'i',
);
const endsQuestion = matchesAt([String.raw`[^.!?\n]{0,80}\?(?! yes)`], 'i');

export const holdsDenial = (text: string): boolean => new RegExp(NOT, 'iu').test(text);

/** Tells whether a span of a folded text is denied, in a reply to a folded question, which may be empty. */
export function denialsOf(question: string): (text: string, span: Span) => boolean {
  // To "What can she not drink?", "She cannot drink milk" denies nothing.
  const [negative, asked] = [holdsDenial(question), question.toLowerCase()];
  return (text, [start, end]) =>
    deniedBefore(text, start) ||
    deniedAfter(text, end) ||
    (opensQuestion(text, start) && endsQuestion(text, end)) ||
    (!negative && (inDeniedClause(text, start) || deniesSubject(text, end, asked)));
}
