import type { Span } from '@locos/core';
import { runsOf } from '@locos/core/internal';
import { denialsOf } from './denial';
import { bySpan, findAll } from './find-phrase';
import { fold } from './fold';
import { areJoined, type Offer, offerOf } from './lists';
import { termsOf } from './terms';

/** A place where a text names one of several candidates, and what it says of it. */
export interface Mention {
  /** An index into the candidates. */
  candidate: number;
  span: Span;
  stance: 'given' | 'denied' | Offer;
}

/** In order. Each candidate is a list of the names that one answer goes by. */
export function findMentions(text: string, candidates: readonly (readonly string[])[], question = ''): Mention[] {
  const folded = fold(text);
  const terms = termsOf(folded.text);
  const isDenied = denialsOf(fold(question).text);
  let reached = 0;
  const found = candidates
    .flatMap((names, candidate) =>
      names.flatMap((name) => findAll(folded.text, terms, name).map((span) => ({ candidate, span }))),
    )
    .sort((a, b) => bySpan(a.span, b.span))
    // "Ann Lee" names neither Ann nor Lee, where it is a candidate itself.
    .filter(({ span: [, end] }) => {
      const within = end <= reached;
      reached = Math.max(reached, end);
      return !within;
    });

  // "Mumbai or Bombay" names one answer twice.
  const runs = runsOf(found, (run, { candidate, span }) => {
    const last = run[run.length - 1];
    return last.candidate === candidate && areJoined(folded.text, last.span, span);
  }).map((run) => {
    const whole: Span = [run[0].span[0], run[run.length - 1].span[1]];
    return { ...run[0], whole, denied: isDenied(folded.text, whole) };
  });
  const areListed = (first: number): boolean => {
    const [a, b] = [runs[first], runs[first + 1]];
    return !!a && !!b && !a.denied && !b.denied && areJoined(folded.text, a.whole, b.whole);
  };
  return runs.map(({ candidate, span, whole, denied }, index) => ({
    candidate,
    span: folded.unfold(span),
    stance: denied
      ? 'denied'
      : (offerOf(folded.text, whole) ?? (areListed(index - 1) || areListed(index) ? 'listed' : 'given')),
  }));
}
