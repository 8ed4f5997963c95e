import { Benchmark, z } from "@locos/core";
declare const optionsSchema: z.ZodObject<{
  filler: z.ZodOptional<z.ZodString>;
}, z.core.$strict>;
declare function niah(): Benchmark<NiahOptions>;
type NiahOptions = z.infer<typeof optionsSchema>;
export {
  NiahOptions,
  niah,
};
