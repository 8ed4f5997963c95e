// A study by names, as a config file or the command line gives it. Each key is an option's name in camel case.
import { CONTROLS, PRECISIONS, z } from '@locos/core';

const whole = (least: number): z.ZodType<number> =>
  z.union([z.number(), z.string().regex(/\d/).transform(Number)], 'expected a number').pipe(z.int().min(least));
const name = z.string().trim().toLowerCase().min(1);
const path = z.string().min(1);

/** A list, one value, or values with commas between as on the command line. */
function listOf<T>(one: z.ZodType<T>): z.ZodOptional<z.ZodType<T[]>> {
  const toList = (value: unknown): unknown[] =>
    typeof value === 'string' ? value.split(',').map((part) => part.trim()) : [value].flat();
  return z.preprocess(toList, z.array(one).min(1)).optional();
}

const stage = {
  lengths: listOf(whole(1)),
  depths: listOf(z.coerce.number().min(0).max(100)),
  limit: whole(1).optional(),
  maxNewTokens: whole(1).optional(),
  set: z.record(z.string(), z.record(z.string(), z.unknown())).optional(),
};

const experimentSchema = z.strictObject({
  ...stage,
  benchmark: name.optional(),
  data: path.optional(),
  scorer: listOf(name),
  answers: name.pipe(z.enum(['generated', 'forced'])).optional(),
  /** `true`, or the k of the top that must settle. */
  untilStable: z.union([z.boolean(), whole(1)], 'expected true or a number of heads').optional(),
  stableShare: z.coerce.number().optional(),
  stableConfidence: z.coerce.number().optional(),
  side: name.pipe(z.enum(['detection', 'evaluation', 'all'])).optional(),
  /** Where evaluation differs from detection. */
  evaluation: z.strictObject(stage).optional(),
  evalLimit: stage.limit,
  metric: z.string().optional(),
  ablate: listOf(name),
  heads: listOf(path),
  head: listOf(name),
  foreignHeads: z.boolean().optional(),
  consensus: z.strictObject({ rankings: z.tuple([name, name]), k: listOf(whole(1)).unwrap() }).optional(),
  k: listOf(whole(1)),
  minimal: z.boolean().optional(),
  keep: z.boolean().optional(),
  mode: name.optional(),
  control: listOf(name.pipe(z.enum([...CONTROLS, 'none']))),
  controlSeeds: whole(1).optional(),
  calibration: path.optional(),
});

export const configSchema = experimentSchema.extend({
  preset: name.pipe(z.enum(['quick', 'paper'])).optional(),
  model: path.optional(),
  adapter: name.optional(),
  device: z.union([name, z.array(name).min(1).transform(String)]).optional(),
  precision: name.pipe(z.enum(PRECISIONS)).optional(),
  threads: whole(1).optional(),
  /** In gigabytes. */
  memory: z.coerce.number().positive().optional(),
  seed: whole(0).optional(),
  out: path.optional(),
  /** Which further experiments to run; `main` alone runs none of them. */
  only: listOf(name),
  experiments: z.record(z.string(), experimentSchema).optional(),
});

export type ExperimentConfig = z.infer<typeof experimentSchema>;
export type StudyConfig = z.infer<typeof configSchema>;
