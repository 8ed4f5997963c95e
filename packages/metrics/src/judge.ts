import { type Item, type Judgement, largest, type Span } from '@locos/core';
import { rouge1, rougeL } from './rouge';
import { findPhrase, rougeForm, wordsOf } from './words';

export * from './replies';

const GATE_RECALL = 0.5;

function firstMention(output: string, phrases: readonly string[]): Span | undefined {
  const spans = phrases.map((phrase) => findPhrase(output, phrase)).filter((span) => span !== undefined);
  return spans.sort((a, b) => a[0] - b[0] || b[1] - a[1])[0];
}

/** The characters of `output` that give the answer: all of it in one piece or, failing that, each word of it. */
export function locateAnswer(output: string, answers: readonly string[]): Span[] {
  const whole = firstMention(output, answers);
  if (whole) return [whole];
  const wanted = new Set(answers.flatMap((answer) => wordsOf(answer)).map(rougeForm));
  return wordsOf(output).flatMap((word) => (wanted.has(rougeForm(word)) ? [word.span] : []));
}

/** How the built-in benchmarks judge a short answer. Naming a rival first is wrong, even if the answer follows. */
export function judgeAnswer({ answers, rivals = [] }: Pick<Item, 'answers' | 'rivals'>, output: string): Judgement {
  const best = (scoreOf: (answer: string) => number): number => largest(answers.map(scoreOf));
  const [mention] = locateAnswer(output, answers);
  const rival = firstMention(output, rivals);
  // Where both start at one word, as "Ann" and "Ann Lee" do, the longer is the one that was named.
  const rivalFirst = !!rival && !!mention && (rival[0] - mention[0] || mention[1] - rival[1]) < 0;
  const correct = firstMention(output, answers) !== undefined && !rivalFirst;
  const recall = best((answer) => rouge1(answer, output).recall);
  return {
    passed: correct || (recall > GATE_RECALL && !rivalFirst),
    metrics: { accuracy: Number(correct), rougeL: best((answer) => rougeL(answer, output).f1), rouge1Recall: recall },
  };
}
