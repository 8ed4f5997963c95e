import type { Span } from '@locos/core';
import { startsOf } from '@locos/core/internal';

/** Accents and Hangul taken apart; in the second, ligatures and full-width letters made plain too. */
type Form = 'NFD' | 'NFKD';

/** Any white space matches any other, since a context is often wrapped where its needle is not. */
export function fold(text: string, form: Form): string {
  return text.replace(/\s{2,}|[^\S ]/g, ' ').normalize(form);
}

/** Where one folded text stands in another, unless it stops inside a character, as "cafe" does in "café". */
export function* occurrences(sought: string, text: string): Generator<Span> {
  const tail = sought.slice(-3);
  for (const start of startsOf(sought, text)) {
    const end = start + sought.length;
    if ((tail + text.charAt(end)).normalize().startsWith(tail.normalize())) yield [start, end];
  }
}

/** The place in `text` of a place in its folded form. One inside a character goes to that character's `side`. */
function unfold(text: string, form: Form, place: number, side: 'start' | 'end'): number {
  let growth = 0;
  for (const { 0: piece, index } of text.matchAll(/\s{2,}|[^\p{ASCII}]/gu)) {
    if (index + growth >= place) break;
    const { length } = fold(piece, form);
    if (index + growth + length > place) return side === 'start' ? index : index + piece.length;
    growth += length - piece.length;
  }
  return place - growth;
}

/** The first two places of `sought` in `text`, in whatever Unicode normal form, or mixture of them, each is. */
export function findTwo(sought: string, text: string): Span[] {
  for (const form of ['NFD', 'NFKD'] as const) {
    const [first, second] = occurrences(fold(sought, form), fold(text, form));
    if (!first) continue;
    return (second ? [first, second] : [first]).map(([start, end]) => [
      unfold(text, form, start, 'start'),
      unfold(text, form, end, 'end'),
    ]);
  }
  return [];
}
