import { sum, UserError, z } from '@locos/core';
import { unique, validate } from '@locos/core/internal';
import { parseIfList } from './list-cell';
import type { Row } from './row';

/** For all but prompts. Judging an output takes time in proportion to the answers. */
const MAX_SHORT_TEXT = 10_000;
const MAX_LIST = { texts: 1000, characters: 100_000 };
const FIELDS_NAMED = 10;

/** A spreadsheet or a JSON writer may have made a number of it. */
export const exactText: z.ZodType<string> = z.union(
  [z.string().regex(/\S/, 'expected text'), z.number().transform(String)],
  'expected text',
);

/** Text without the white space around it. */
export const cellText: z.ZodType<string> = exactText.transform((value) => value.replace(/\r\n?/g, '\n').trim());

export function short(text: z.ZodType<string>): z.ZodType<string> {
  return text.refine(
    ({ length }) => length <= MAX_SHORT_TEXT,
    `over ${MAX_SHORT_TEXT} characters, the limit for all but the prompt`,
  );
}

export const needleText: z.ZodType<string> = short(cellText);

/** A table has no lists, so its cells hold them as JSON. */
export function jsonCell<T>(schema: z.ZodType<T>): z.ZodType<T> {
  return z.preprocess(parseIfList, schema);
}

function shortList(list: z.ZodType<string[]>): z.ZodType<string[]> {
  return list.refine(
    (texts) => texts.length <= MAX_LIST.texts && sum(texts.map(({ length }) => length)) <= MAX_LIST.characters,
    `over ${MAX_LIST.texts} texts or ${MAX_LIST.characters} characters, the limits for a list`,
  );
}

export function oneOrMore(one: z.ZodType<string>, error: string): z.ZodType<string[]> {
  return shortList(z.union([z.array(one).min(1), one], error).transform((value) => [value].flat()));
}

/** Text with a separator or a bracket in it may be one entry or several, so it is not guessed at. */
function listIfSingle(value: unknown): unknown {
  return typeof value === 'number' || (typeof value === 'string' && !/[,;|/\n[]/.test(value)) ? [value] : value;
}

export const cellList: z.ZodType<string[]> = jsonCell(
  z.preprocess(listIfSingle, shortList(z.array(short(cellText), 'expected a list such as ["Ann", "Bo"]'))),
);

/** `advice` follows the name of a field that the row lacks. */
export function parseRow<Schema extends z.ZodObject>(
  schema: Schema,
  { fields, where }: Row,
  advice?: string,
): z.output<Schema> {
  const parsed = schema.safeParse(fields);
  if (parsed.success) return parsed.data;
  const required = Object.keys(schema.shape).filter((name) => !schema.shape[name].safeParse(undefined).success);
  const missing = required.find((name) => !(name in fields));
  if (missing) {
    throw new UserError(`${where} has no "${missing}". ${advice ?? `Give every such row ${required.join(', ')}.`}`);
  }
  return validate(schema, fields, where) as z.output<Schema>;
}

/** `items` are made from `rows`, one for one. */
export function assertUniqueIds(items: readonly { id: string }[], rows: readonly Row[]): void {
  const seen = new Set<string>();
  for (const [index, { id }] of items.entries()) {
    if (seen.has(id)) throw new UserError(`${rows[index].where} repeats the id "${id}". Give each row its own.`);
    seen.add(id);
  }
}

/** A note on the fields that a row has and `knownIn` does not list, since a misspelt one would be lost in silence. */
export function noteOnUnknownFields(rows: readonly Row[], knownIn: (row: Row) => string[]): string | undefined {
  const unknownIn = (row: Row): string[] => Object.keys(row.fields).filter((name) => !knownIn(row).includes(name));
  const first = rows.find((row) => unknownIn(row).length > 0);
  if (!first) return undefined;
  const names = unique(rows.flatMap(unknownIn)).map((name) => `"${name.slice(0, 40)}"`);
  const listed = names.slice(0, FIELDS_NAMED).join(', ') + (names.length > FIELDS_NAMED ? ' and more' : '');
  return `Unknown fields are ignored: ${listed} (first in ${first.where}). Such a row may have ${knownIn(first).join(', ')}.`;
}
