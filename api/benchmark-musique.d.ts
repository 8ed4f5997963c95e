import { Benchmark, z } from "@locos/core";
declare const optionsSchema: z.ZodObject<{
  temperature: z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>;
  topP: z.ZodType<number | undefined, unknown, z.core.$ZodTypeInternals<number | undefined, unknown>>;
  topK: z.ZodType<number | undefined, unknown, z.core.$ZodTypeInternals<number | undefined, unknown>>;
  reasoning: z.ZodType<boolean, unknown, z.core.$ZodTypeInternals<boolean, unknown>>;
  thinking: z.ZodType<boolean, unknown, z.core.$ZodTypeInternals<boolean, unknown>>;
  paragraphs: z.ZodOptional<z.ZodCoercedNumber<unknown>>;
}, z.core.$strict>;
declare function musique(): Benchmark<MusiqueOptions>;
type MusiqueOptions = z.infer<typeof optionsSchema>;
export {
  MusiqueOptions,
  musique,
};
