import type { Item, Judgement } from '@locos/core';
import { largest } from '@locos/core/internal';
import { findMentions } from './judging/mentions';
import { sharedWords } from './rouge';
import { wordsOf } from './words';

/** How many words of its own an answer may add to the right one, as in "Stanley, North Dakota". */
const SPARE_WORDS = 3;
const FREE_WORDS = new Set(['a', 'an', 'the', 'is', 'was', 'it', 'in', 'of', 'answer']);

const ARTICLES = /(?<![\p{L}\p{N}_])(?:an?|the)(?![\p{L}\p{N}_])/gu;
const ASCII_PUNCTUATION = /[!-/:-@[-`{-~]/g;

export interface Reply {
  /** What the model gave as its answer. It holds none of the reasoning, and is empty if there is nothing else. */
  answer: string;
  /** Of the item, as the model saw it. */
  question: string;
  metrics: { exactMatch: number; f1: number; tagPresent: number };
}

function lastTagged(text: string): string | undefined {
  // Each opening tag that is never closed would be read to the end of the text.
  const closed = text.slice(0, ([...text.matchAll(/<\/answer>/gi)].at(-1)?.index ?? 0) + '</answer>'.length);
  return [...closed.matchAll(/<answer>(.*?)<\/answer>/gis)].at(-1)?.[1].trim();
}

/** A template may open the thinking itself, and a reply that is cut off never closes it. */
function afterThinking(output: string): string {
  const rest = output.split(/<\/think>|<\|\/thinking\|>/).at(-1) as string;
  return rest.split(/<think>|<\|thinking\|>/)[0].trim();
}

const squeeze = (text: string): string => text.trim().replace(/\s+/g, ' ');

/** SQuAD's normal form, which MuSiQue uses. */
const squadForm = (text: string): string =>
  squeeze(text.toLowerCase().replace(ASCII_PUNCTUATION, '').replace(ARTICLES, ' '));

/** The LOCOS paper drops the articles first. */
const paperForm = (text: string): string =>
  squeeze(text.toLowerCase().replace(ARTICLES, ' ').replace(ASCII_PUNCTUATION, ''));

function tokenF1(gold: string, answer: string): number {
  const [wanted, given] = [gold.split(' '), answer.split(' ')];
  return (2 * sharedWords(wanted, given)) / (wanted.length + given.length);
}

/** As the model saw it. Empty where none is marked, or the prompt is tokens. */
export function questionOf({ prompt, spans }: Partial<Item>): string {
  if (!prompt || 'tokens' in prompt) return '';
  const asked = 'text' in prompt ? prompt.text : prompt.messages.findLast(({ role }) => role === 'user')?.content;
  return (spans?.question ?? []).map((span) => asked?.slice(...span)).join(' ');
}

/** Where a tag was asked for, a reply without one counts only if it is the bare answer. */
export function readReply(item: Item, output: string): Reply {
  const { prompt, answers } = item;
  const messages = 'messages' in prompt ? prompt.messages : [];
  const wantsTag = messages.some(({ role, content }) => role === 'system' && content.includes('<answer>'));
  const golds = answers.map(squadForm);
  const said = afterThinking(output);
  // Reasoning may mention the opening tag.
  const tagged = lastTagged(said)
    ?.split(/<answer>/i)
    .at(-1)
    ?.trim();
  const bare = golds.includes(squadForm(said)) ? said : '';
  const answer = tagged ?? (wantsTag ? bare : said.split('\n')[0]);
  const given = squadForm(answer);
  const best = (scoreOf: (gold: string) => number): number => (answer === '' ? 0 : largest(golds.map(scoreOf)));
  return {
    answer,
    question: questionOf(item),
    metrics: {
      exactMatch: best((gold) => Number(gold === given)),
      f1: best((gold) => tokenF1(gold, given)),
      tagPresent: Number(tagged !== undefined),
    },
  };
}

/** Whether a reply gives a right answer, as `judgeAnswer` reads it, with no second number and few other words. */
export function commitsTo(
  answers: readonly string[],
  { answer, question }: Pick<Reply, 'answer' | 'question'>,
): boolean {
  const echoed = new Set(wordsOf(question).map(({ text }) => text));
  const mentions = findMentions(answer, [answers], question);
  const span = mentions.find(({ stance }) => stance === 'given')?.span;
  if (!span) return false;
  const others = wordsOf(`${answer.slice(0, span[0])} ${answer.slice(span[1])}`).map(({ text }) => text);
  const isNumber = (text: string): boolean => /^[-−]?[\d.,]+$/.test(text);
  if (isNumber(answer.slice(...span)) && others.some(isNumber)) return false;
  return others.filter((word) => !FREE_WORDS.has(word) && !echoed.has(word)).length <= SPARE_WORDS;
}

/** For items without rivals, where an output is right or it is not. */
export function rightOrNot(passed: boolean, metrics: Record<string, number>): Judgement {
  return { passed, verdict: passed ? 'right' : 'other', metrics: { accuracy: Number(passed), ...metrics } };
}

/** The LOCOS paper's downstream accuracy: a substring of the last tag or, failing that, of all the output. */
export function paperAccuracy(answers: readonly string[], output: string): number {
  const candidate = paperForm(lastTagged(output) ?? output);
  return Number(answers.map(paperForm).some((gold) => gold !== '' && candidate.includes(gold)));
}
