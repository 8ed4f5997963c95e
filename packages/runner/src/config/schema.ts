// A study by names, as a config file or the command line gives it. Each key is an option's name in camel case.
import { badSetting, z } from '@locos/core';
import { mapValues, unique } from '@locos/core/internal';
import { EXPERIMENT_OPTIONS, OPTIONS, type OptionRow, STAGE_OPTIONS } from '../options';
import type { OptionsByPlugin } from '../settings';

interface Scalars {
  switch: boolean;
  whole: number;
  number: number;
  name: string;
  text: string;
  options: OptionsByPlugin;
}
type Scalar<Row extends OptionRow> = Row['choices'] extends readonly (infer Choice)[] ? Choice : Scalars[Row['type']];
type Value<Row extends OptionRow> = Row['isList'] extends true
  ? Scalar<Row>[]
  : Scalar<Row> | (Row['value'] extends `[${string}]` ? boolean : never);
type Values<Table extends Record<string, OptionRow>> = { -readonly [Name in keyof Table]?: Value<Table[Name]> };

export interface ExperimentConfig extends Values<typeof EXPERIMENT_OPTIONS> {
  /** Where evaluation differs from detection. */
  evaluation?: Values<typeof STAGE_OPTIONS>;
  consensus?: { rankings: [string, string]; k: number[] };
}

export interface StudyConfig extends ExperimentConfig, Values<typeof OPTIONS> {
  experiments?: Record<string, ExperimentConfig>;
}

function numberSchema({ type, least = type === 'whole' ? 1 : 0, most = Infinity }: OptionRow): z.ZodType {
  const kind = type === 'whole' ? 'a whole number' : 'a number';
  const isRight = (value: unknown): boolean =>
    (type === 'whole' ? Number.isSafeInteger : Number.isFinite)(value) &&
    Number(value) >= least &&
    Number(value) <= most;
  return z.preprocess(
    (value) => (typeof value === 'string' && /\d/.test(value) ? Number(value) : value),
    z.custom(isRight, `expected ${kind} from ${least} ${most === Infinity ? 'up' : `to ${most}`}`),
  );
}

function scalarSchema(row: OptionRow): z.ZodType {
  const name = z.string().trim().toLowerCase().min(1);
  if (row.choices) return name.pipe(z.enum(row.choices, `expected one of ${row.choices.join(', ')}`));
  if (row.type === 'whole' || row.type === 'number') return numberSchema(row);
  const options = z.record(z.string(), z.record(z.string(), z.unknown()));
  return { switch: z.boolean(), name, text: z.string().min(1), options }[row.type];
}

/** A list, one value, or values with commas between as on the command line. */
function toList(value: unknown): unknown[] {
  return typeof value === 'string' ? value.split(',').flatMap((part) => part.trim() || []) : [value].flat();
}

function schemaOf(row: OptionRow): z.ZodType {
  const one = scalarSchema(row);
  if (row.isList) return z.preprocess(toList, z.array(one).min(1, 'expected at least one value').transform(unique));
  return row.value?.startsWith('[') ? z.union([z.boolean(), one], 'expected true or a whole number from 1 up') : one;
}

const shapeOf = (table: Record<string, OptionRow>): Record<string, z.ZodType> =>
  mapValues(table, (row) => schemaOf(row).optional());

const name = scalarSchema(OPTIONS.ablate);
const experimentSchema = z.strictObject({
  ...shapeOf(EXPERIMENT_OPTIONS),
  evaluation: z.strictObject(shapeOf(STAGE_OPTIONS)).optional(),
  consensus: z.strictObject({ rankings: z.tuple([name, name]), k: schemaOf(OPTIONS.k) }).optional(),
});
const configSchema = experimentSchema.extend({
  ...shapeOf(OPTIONS),
  // It stays text, which the adapter reads, and may name a device twice.
  device: z.preprocess((value) => (Array.isArray(value) ? value.join() : value), name).optional(),
  experiments: z.record(z.string(), experimentSchema).optional(),
});

/** Checks a config, and reads numbers and lists that it gives as text. `file` is where it came from, if from one. */
export function parseConfig(config: unknown, file?: string): StudyConfig {
  const { data, error } = configSchema.safeParse(config);
  if (!error) return data as StudyConfig;
  const [{ path, message }] = error.issues;
  const key = path.filter((part) => typeof part === 'string').join('.');
  const where = file ? `${file}${key && `, field "${key}"`}` : key ? `\`${key}\`` : 'The settings';
  throw badSetting(key, `${where}: ${message}. Correct it and run again.`);
}
