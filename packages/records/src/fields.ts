import { UserError, validate, z } from '@locos/core';
import type { Row } from './row';

const MAX_NEEDLE = 10_000;

/** Text without the white space around it. A spreadsheet or a JSON writer may have made a number of it. */
export const cellText: z.ZodType<string> = z
  .union([z.string().regex(/\S/, 'expected text'), z.number().transform(String)], 'expected text')
  .transform((value) => value.replace(/\r\n?/g, '\n').trim());

export const needleText: z.ZodType<string> = cellText.refine(
  ({ length }) => length <= MAX_NEEDLE,
  `over ${MAX_NEEDLE} characters, where only the text that holds the answer should be`,
);

function parseIfList(value: unknown): unknown {
  if (typeof value !== 'string' || !/^\s*\[/.test(value)) return value;
  try {
    return JSON.parse(value);
  } catch {
    // It is text that opens with a bracket. The schema says whether text will do.
    return value;
  }
}

/** A table has no lists, so its cells hold them as JSON. */
export function jsonCell<T>(schema: z.ZodType<T>): z.ZodType<T> {
  return z.preprocess(parseIfList, schema);
}

export function oneOrMore<T>(one: z.ZodType<T>, error: string): z.ZodType<T[]> {
  return z.union([z.array(one).min(1), one.transform((value) => [value])], error);
}

export const cellList: z.ZodType<string[]> = jsonCell(z.array(cellText, 'expected a list such as ["Ann", "Bo"]'));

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
