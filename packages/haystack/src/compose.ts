import type { Span } from '@locos/core';

/** Joins pieces of text and says where the named ones lie: `compose('Q: ', { question })`. */
export function compose<Name extends string>(
  ...pieces: (string | Partial<Record<Name, string>>)[]
): { text: string; at: Record<Name, Span> } {
  let text = '';
  const at: Record<string, Span> = {};
  for (const piece of pieces) {
    const [name, content] = typeof piece === 'string' ? [undefined, piece] : (Object.entries(piece)[0] as string[]);
    if (name) at[name] = [text.length, text.length + content.length];
    text += content;
  }
  return { text, at };
}
