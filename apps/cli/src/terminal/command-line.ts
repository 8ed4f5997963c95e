/** A `locos` command that a POSIX shell reads back as exactly these words. */
export function formatCommand(words: string[]): string {
  const quote = (word: string): string => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);
  return ['locos', ...words.map(quote)].join(' ');
}
