import { UserError } from '@locos/core';
import { uniqueBy } from '@locos/core/internal';
import { fold, occurrences } from './find-text';

/** Scripts without letter case mostly join words or their endings with no space, so a name may stand inside a word. */
const INSIDE_A_WORD = /^[\p{Lu}\p{N}]{2}$/u;

const comparable = (text: string): string => fold(text.trim().toUpperCase(), 'NFKD');
/** Without a closing full stop, which no output could be judged by. */
const asAnswer = (text: string): string => comparable(text).replace(/(?<=.)[.。]$/, '');

/** Each rival once. One that is also right would count the same reply both ways. */
export function checkRivals(rivals: string[], answers: string[], where: string): string[] {
  const right = new Set(answers.map(asAnswer));
  const both = rivals.find((rival) => right.has(asAnswer(rival)));
  if (both === undefined) return uniqueBy(rivals, asAnswer);
  throw new UserError(`${where}: the rival "${both}" is also a right answer. List only wrong ones in "rivals".`);
}

/** The first rival that the prompt does not offer. */
export function absentRival(rivals: string[], prompt: string): string | undefined {
  const text = comparable(prompt);
  const isEdge = (place: number): boolean => !INSIDE_A_WORD.test(text.slice(Math.max(0, place - 1), place + 1));
  return rivals.find((rival) => !occurrences(asAnswer(rival), text).some((span) => span.every(isEdge)));
}
