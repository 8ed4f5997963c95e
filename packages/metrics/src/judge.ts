import { type Item, type Judgement, type Span, shiftSpan, type Verdict } from '@locos/core';
import { largest } from '@locos/core/internal';
import { findMentions, type Mention } from './judging/mentions';
import { nearMiss } from './judging/near-miss';
import { questionOf } from './replies';
import { rouge1, rougeL } from './rouge';
import { rougeForm, wordsOf } from './words';

/** Whatever else of an item is given makes the reading surer. */
type Asked = Pick<Item, 'answers'> & Partial<Item>;

interface Reading {
  verdict: Verdict;
  /** The characters that give the answer, in one piece or word by word. Empty if the gate is not passed. */
  spans: Span[];
}

/** The first candidate that the text gives decides. */
function read(item: Asked, text: string): Reading {
  const { answers, rivals = [], reasons } = item;
  const mentions = findMentions(text, [answers, ...rivals.map((rival) => [rival])], questionOf(item));
  const given = mentions.filter(({ stance }) => stance === 'given');
  const isGold = ({ candidate }: Mention): boolean => candidate === 0;
  if (given.length > 0 && isGold(given[0])) {
    return { verdict: 'right', spans: [(reasons ? (given.findLast(isGold) as Mention) : given[0]).span] };
  }
  if (given.length > 0) return { verdict: 'rival', spans: [] };
  const near = mentions.some(isGold) ? [] : answers.map((answer) => nearMiss(text, answer));
  return { verdict: 'other', spans: near.find((spans) => spans.length > 0) ?? [] };
}

/** Where the part that is judged starts: after reasoning, that is the last line with a word on it. */
function startOfAnswer({ reasons }: Asked, output: string): number {
  if (!reasons) return 0;
  const lines = output.split('\n');
  const last = lines.findLastIndex((line) => /[\p{L}\p{N}]/u.test(line.replace(/<\/\w+>/g, '')));
  return lines.slice(0, Math.max(0, last)).reduce((start, line) => start + line.length + 1, 0);
}

/**
 * The characters of `output` that give the answer. A benchmark's own judge may pass an output that `judgeAnswer`
 * would not, so failing that, they are those that name it at all.
 */
export function locateAnswer(output: string, answers: readonly string[], item?: Partial<Item>): Span[] {
  const asked = { ...item, answers: [...answers] };
  const start = startOfAnswer(asked, output);
  const { spans } = read(asked, output.slice(start));
  if (spans.length > 0) return spans.map((span) => shiftSpan(span, start));
  const named = findMentions(output, [answers]).at(asked.reasons ? -1 : 0);
  return named ? [named.span] : wordsOfAnswers(output, answers);
}

function wordsOfAnswers(output: string, answers: readonly string[]): Span[] {
  const wanted = new Set(answers.flatMap((answer) => wordsOf(answer)).map(rougeForm));
  return wordsOf(output).flatMap((word) => (wanted.has(rougeForm(word)) ? [word.span] : []));
}

/** How the built-in benchmarks judge a short answer. docs/methods.md states the rule. */
export function judgeAnswer(item: Asked, output: string): Required<Judgement> {
  const text = output.slice(startOfAnswer(item, output));
  const { verdict, spans } = read(item, text);
  const best = (scoreOf: (answer: string) => number): number => largest(item.answers.map(scoreOf));
  return {
    passed: spans.length > 0,
    verdict,
    metrics: {
      accuracy: Number(verdict === 'right'),
      rougeL: best((answer) => rougeL(answer, text).f1),
      rouge1Recall: best((answer) => rouge1(answer, text).recall),
    },
  };
}
