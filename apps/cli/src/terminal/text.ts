/** Text from files and models must not drive the terminal. */
export function withoutControls(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** For text that must keep to its line, such as a cell of a table. */
export function oneLine(text: string): string {
  return withoutControls(text).replaceAll('\n', '\\n');
}

export function formatColumns(table: string[][]): string {
  const rows = table.map((row) => row.map(oneLine));
  const widths = rows[0].map((_, column) => rows.reduce((most, row) => Math.max(most, row[column].length), 0));
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column]))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

/** Paragraphs and tables, with an empty line between them. */
export function formatBlocks(blocks: (string | string[][])[]): string {
  return blocks.map((block) => (typeof block === 'string' ? block : formatColumns(block))).join('\n\n');
}

export function formatDuration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

export function formatBytes(bytes: number): string {
  return bytes < 1e9 ? `${Math.round(bytes / 1e6)} MB` : `${(bytes / 1e9).toFixed(1)} GB`;
}
