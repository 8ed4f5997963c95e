import { type Continuation, hashOf, type Trial } from '@locos/core';
import { continuationOf } from '@locos/core/internal';
import type { PlannedDetection } from '../plan/plan';

/** How detection continues a trial: with the gold answer, or with its own output and the gold answer as a draft. */
export function continuationFor(
  { id, gold, item }: Trial,
  answers: PlannedDetection['answers'],
  seed = 0,
): Continuation {
  return answers === 'forced'
    ? { kind: 'forced', tokens: gold.tokens }
    : continuationOf(item.decoding, hashOf(seed, id), gold.tokens);
}
