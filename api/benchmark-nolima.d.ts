import { Benchmark, z } from "@locos/core";
declare const optionsSchema: z.ZodObject<{
  set: z.ZodOptional<z.ZodString>;
  question: z.ZodOptional<z.ZodString>;
  distractors: z.ZodPrefault<z.ZodType<boolean, unknown, z.core.$ZodTypeInternals<boolean, unknown>>>;
  rivals: z.ZodDefault<z.ZodCoercedNumber<unknown>>;
  reasoning: z.ZodOptional<z.ZodType<boolean, unknown, z.core.$ZodTypeInternals<boolean, unknown>>>;
  names: z.ZodDefault<z.ZodCoercedNumber<unknown>>;
  book: z.ZodDefault<z.ZodCoercedNumber<unknown>>;
  filler: z.ZodOptional<z.ZodString>;
}, z.core.$strict>;
declare function nolima(): Benchmark<NolimaOptions>;
type NolimaOptions = z.infer<typeof optionsSchema>;
export {
  NolimaOptions,
  nolima,
};
