import { hashOf, type Item, range, type Side, type Span, shiftSpan, sum } from '@locos/core';
import { compose } from '@locos/haystack';
import { interleave } from '@locos/haystack/internal';
import { answersOf } from './gold';
import { type Puzzle, TASKS } from './tasks';
import { proseSentences } from './words';

/** Besides a token for each character of the answer, which some tokenizers need for digits. */
const SPARE_TOKENS = 8;

function toItem(task: string, id: string, puzzle: Puzzle): Item {
  const { opening, sentences, needles, question, begun, gold, substitute, filler } = puzzle;
  const block = sentences.join(' ');
  const { text, at } = compose<'block' | 'question'>(`${opening}\n\n`, { block }, '\n\nQuestion: ', { question });
  const spanOf = (part: string): Span => shiftSpan([0, part.length], at.block[0] + block.indexOf(part));
  const inOrder = (parts: string[]): Span[] => parts.map(spanOf).sort(([a], [b]) => a - b);
  return {
    id,
    cluster: `${task}_${hashOf(block).slice(0, 12)}`,
    group: task,
    prompt: {
      messages: [
        { role: 'user', content: text },
        { role: 'assistant', content: begun },
      ],
    },
    spans: {
      evidence: inOrder(needles),
      answer: needles.length > 0 ? inOrder(gold) : undefined,
      question: [at.question],
    },
    context: at.block,
    answers: answersOf(task, gold),
    substitutes: substitute ? [substitute] : undefined,
    decoding: { maxTokens: SPARE_TOKENS + sum(gold.map(({ length }) => length + 2)), stop: 'turn' },
    filler: { text: filler, around: at.block },
  };
}

/** The tasks take turns, so a larger count only adds items at the end. */
export function generateItems(tasks: string[], side: Side, count: number, seed: number, filler?: string): Item[] {
  const prose = proseSentences();
  const proseFiller = filler ?? prose.join(' ');
  const sides = side === 'all' ? ['detection', 'evaluation'] : [side];
  const each = Math.ceil(count / (sides.length * tasks.length));
  const lists = sides.flatMap((one) =>
    tasks.map((task) => {
      const puzzleAt = TASKS[task]({ seed: [task, one, seed], prose, proseFiller });
      return range(0, each).map((index) => toItem(task, `${task}_${one}_${index}`, puzzleAt(index)));
    }),
  );
  return interleave(lists).slice(0, count);
}
