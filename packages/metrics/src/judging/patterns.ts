/** Alternatives for a regular expression, from a list with spaces between them. An underscore stands for a space. */
export const anyOf = (list: string): string => `(?:${list.trim().split(/\s+/).join('|').replaceAll('_', ' ')})`;

/** The same, as whole words. `\b` knows only ASCII. */
export const anyWord = (list: string): string => `(?<![\\p{L}\\p{M}\\d])${anyOf(list)}(?![\\p{L}\\p{M}\\d])`;

export type Test = (text: string, at: number) => boolean;

/** Whether any pattern matches at one place. A lookbehind sees what comes before it, and nothing else is read. */
export function matchesAt(patterns: string[], flags = ''): Test {
  const pattern = new RegExp(patterns.join('|'), `uy${flags}`);
  return (text, at) => {
    pattern.lastIndex = at;
    return pattern.test(text);
  };
}
