import { Scorer, z } from "@locos/core";
declare const optionsSchema$1: z.ZodObject<{
  baseline: z.ZodDefault<z.ZodEnum<{
    none: "none";
    "null-question": "null-question";
  }>>;
}, z.core.$strict>;
declare const optionsSchema: z.ZodObject<{
  size: z.ZodDefault<z.ZodCoercedNumber<unknown>>;
}, z.core.$strict>;
declare const perTrialSchema: z.ZodObject<{
  top: z.ZodDefault<z.ZodCoercedNumber<unknown>>;
  others: z.ZodDefault<z.ZodCoercedNumber<unknown>>;
  permutations: z.ZodDefault<z.ZodCoercedNumber<unknown>>;
  floor: z.ZodDefault<z.ZodCoercedNumber<unknown>>;
  scale: z.ZodDefault<z.ZodEnum<{
    raw: "raw";
    share: "share";
  }>>;
}, z.core.$strict>;
declare const pooledSchema: z.ZodObject<{
  top: z.ZodDefault<z.ZodCoercedNumber<unknown>>;
}, z.core.$strict>;
declare function attention(): Scorer;
declare function contrastive(): Scorer<z.infer<typeof perTrialSchema>>;
declare function contrastivePooled(): Scorer<z.infer<typeof pooledSchema>>;
declare function observationWindow(): Scorer<Options>;
declare function qrhead(): Scorer<z.infer<typeof optionsSchema$1>>;
type Options = z.infer<typeof optionsSchema>;
export {
  attention,
  contrastive,
  contrastivePooled,
  observationWindow,
  qrhead,
};
