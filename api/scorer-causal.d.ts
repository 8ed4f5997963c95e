import { Scorer, z } from "@locos/core";
declare const optionsSchema$1: z.ZodObject<{
  steps: z.ZodDefault<z.ZodCoercedNumber<unknown>>;
}, z.core.$strict>;
declare const optionsSchema$2: z.ZodObject<{
  corruption: z.ZodDefault<z.ZodEnum<{
    remove: "remove";
    scramble: "scramble";
  }>>;
  metric: z.ZodDefault<z.ZodEnum<{
    "log-prob": "log-prob";
    "logit-diff": "logit-diff";
  }>>;
}, z.core.$strict>;
declare const optionsSchema: z.ZodObject<{
  readers: z.ZodDefault<z.ZodCoercedNumber<unknown>>;
  writers: z.ZodDefault<z.ZodCoercedNumber<unknown>>;
  gradients: z.ZodDefault<z.ZodCoercedNumber<unknown>>;
}, z.core.$strict>;
declare function causal(): Scorer<z.infer<typeof optionsSchema$2>>;
declare function gradient(): Scorer<z.infer<typeof optionsSchema$1>>;
declare function knockout(): Scorer<Options>;
type Options = z.infer<typeof optionsSchema>;
export {
  causal,
  gradient,
  knockout,
};
