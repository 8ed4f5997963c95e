import type { Item, Step, Tokenizer } from '@locos/core';
import { decodedSpans } from '@locos/core/internal';
import { locateAnswer } from '@locos/metrics/internal';

/** The steps whose text overlaps the answer. */
export function findAnswerSteps(
  steps: readonly Step[],
  answers: readonly string[],
  tokenizer: Tokenizer,
  item?: Item,
): Step[] {
  const tokens = steps.map(({ token }) => token);
  const found = locateAnswer(tokenizer.decode(tokens), answers, item);
  return decodedSpans(tokens, tokenizer).flatMap(({ span: [start, end], isPartial }, index) =>
    found.some(([first, last]) => start < last && first < end + Number(isPartial)) ? steps[index] : [],
  );
}
