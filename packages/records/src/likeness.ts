// What shows that two rows are not independent.
import { hashOf, type Span } from '@locos/core';

export type Mark = string | number;

/** Two rows are alike if a mark that one `bears` is borne or `sought` by the other. */
export interface Likeness {
  /** The name of its cluster, where the file gives none. */
  name: string;
  bears: Mark[];
  /** Made when asked for, as there is one for each character or token of the needle. */
  sought(): Mark[];
}

/** Without case, punctuation, spacing and invisible characters. */
function bare(text: string): string {
  return text
    .normalize('NFKD')
    .toUpperCase()
    .replace(/[\p{P}\p{Cf}\s`]/gu, '');
}

/** For each place in each span, a 53-bit hash of all that comes up to it. */
function prefixHashes(codeAt: (index: number) => number, spans: Span[], seed: number): number[][] {
  let [index, low, high] = [0, seed, seed];
  return spans.map(([start, end]) => {
    const hashes: number[] = [];
    for (; index < end; index++) {
      const code = codeAt(index);
      low = Math.imul(low ^ (low >>> 15) ^ code, 0x9e3779b1) + 1;
      high = Math.imul(high ^ (high >>> 13) ^ code, 0x85ebca6b) + 1;
      if (index >= start) hashes.push((high >>> 11) * 2 ** 32 + (low >>> 0));
    }
    return hashes;
  });
}

/** Needles overlap in one context if one ends inside the other, and both prompts are the same up to there. */
function overlaps(codeAt: (index: number) => number, spans: Span[], seed: number): Omit<Likeness, 'name'> {
  return {
    bears: prefixHashes(codeAt, spans, seed).flatMap((hashes) => hashes.slice(-1)),
    sought: () => prefixHashes(codeAt, spans, seed).flat(),
  };
}

export function textLikeness(context: string, question: string, [start, end]: Span): Likeness {
  const written = context.slice(start, end);
  const [before, needle, after] = [context.slice(0, start), written, context.slice(end)].map(bare);
  const upToEnd = before + needle;
  const { bears, sought } = overlaps((index) => upToEnd.charCodeAt(index), [[before.length, upToEnd.length]], 1);
  const name = hashOf(needle || written);
  return { name, bears: [name, hashOf(upToEnd + after, bare(question)), ...bears], sought };
}

export function tokenLikeness(tokens: number[], spans: Span[]): Likeness {
  const needle = spans.flatMap((span) => tokens.slice(...span));
  const prompt = hashOf('prompt', tokens);
  const name = needle.length > 0 ? hashOf(needle) : prompt;
  // There is no tokenizer here to say which token is a full stop or a quote, so any may be added at either end.
  const trimmed = [needle.slice(1), needle.slice(0, -1), needle.slice(1, -1)].filter(({ length }) => length > 2);
  const last = tokens.length - 1;
  const mirrored = spans.map(([start, end]): Span => [tokens.length - end, tokens.length - start]).reverse();
  // The question is among the tokens, and may come after the context or before it.
  const both = [overlaps((index) => tokens[index], spans, 2), overlaps((index) => tokens[last - index], mirrored, 3)];
  return {
    name,
    bears: [name, prompt, ...both.flatMap(({ bears }) => bears)],
    sought: () => [...trimmed.map((part) => hashOf(part)), ...both.flatMap(({ sought }) => sought())],
  };
}
