import { range } from '@locos/core';

/** The shortest repeat to draft from. A shorter one is mostly chance, and a wrong draft costs rows for nothing. */
const SHORTEST_REPEAT = 3;
const LONGEST_DRAFT = 16;

/**
 * Guesses up to `limit` next tokens: those that followed when `tokens` last ended as they do now. Outputs quote their
 * prompts, and a damaged model loops. The longer a repeat has run, the further it is followed.
 */
export function draftFromRepeat(tokens: readonly number[], limit: number): number[] {
  const last = tokens.length - 1;
  const enough = SHORTEST_REPEAT + LONGEST_DRAFT - 1;
  let [longest, period] = [0, 0];
  for (let back = 1; back <= last && longest < enough; back++) {
    let length = 0;
    while (length < enough && tokens[last - back - length] === tokens[last - length]) length++;
    if (length > longest) [longest, period] = [length, back];
  }
  const count = Math.max(0, Math.min(limit, longest - SHORTEST_REPEAT + 1));
  return range(0, count).map((index) => tokens[tokens.length - period + (index % period)]);
}
