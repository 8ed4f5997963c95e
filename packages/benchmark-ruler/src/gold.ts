import type { Item, Judgement } from '@locos/core';
import { rightOrNot } from '@locos/metrics/internal';

const BETWEEN = ', ';

/** In RULER's question answering any of the strings is right. In its other tasks all are wanted. */
const takesAny = (task?: string): boolean => /^qa(_|$)/.test(task ?? '');

export const answersOf = (task: string, gold: string[]): string[] => (takesAny(task) ? gold : [gold.join(BETWEEN)]);

/** `ruler` is RULER's score: the share of the gold strings that stand in the output, in any letter case. */
export function judge({ group, answers }: Item, output: string): Judgement {
  const said = output.toLowerCase();
  const found = (takesAny(group) ? answers : answers[0].split(BETWEEN)).map((gold) =>
    said.includes(gold.toLowerCase()),
  );
  const ruler = takesAny(group) ? Number(found.includes(true)) : found.filter(Boolean).length / found.length;
  return rightOrNot(ruler === 1, { ruler });
}
