import { commonPrefixLength, type Item, type Step, type Tokenizer } from '@locos/core';
import { locateAnswer } from '@locos/metrics';

/** The steps whose text overlaps the answer. Prefixes are decoded, as a token may hold only part of a character. */
export function findAnswerSteps(
  steps: readonly Step[],
  answers: readonly string[],
  tokenizer: Tokenizer,
  item?: Item,
): Step[] {
  const tokens = steps.map(({ token }) => token);
  const text = tokenizer.decode(tokens);
  const spans = locateAnswer(text, answers, item);
  let start = 0;
  return steps.filter((_, index) => {
    const soFar = tokenizer.decode(tokens.slice(0, index + 1));
    const complete = commonPrefixLength(soFar, text);
    const [from, to] = [start, complete < soFar.length ? complete + 1 : complete];
    start = complete;
    return spans.some(([first, last]) => from < last && first < to);
  });
}
