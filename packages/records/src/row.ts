import { UserError } from '@locos/core';

/**
 * A row's fields by lower-case name, without the empty ones, and its place for messages. A number is text where that
 * keeps its spelling.
 */
export interface Row {
  fields: Record<string, unknown>;
  where: string;
}

/** What a file is expected to hold. */
export interface RowLayout {
  /** In the plural, for messages. */
  name: string;
  /** The usual columns. A table's header is the first line that names two of these and of `otherColumns`. */
  columns: string[];
  otherColumns?: string[];
}

export function fieldName(name: string): string {
  return name
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, '_');
}

export function toRow(entries: [string, unknown][], where: string): Row {
  const fields = new Map<string, unknown>();
  for (const [written, value] of entries) {
    if (value === null || value === undefined || (typeof value === 'string' && value.trim() === '')) continue;
    const name = fieldName(written);
    if (fields.has(name)) throw new UserError(`${where} gives "${name}" twice. Keep one.`);
    fields.set(name, value);
  }
  return { fields: Object.fromEntries(fields), where };
}
