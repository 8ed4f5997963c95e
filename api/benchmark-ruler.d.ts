import { Benchmark, z } from "@locos/core";
declare const optionsSchema: z.ZodObject<{
  tasks: z.ZodOptional<z.ZodPreprocess<z.ZodPipe<z.ZodArray<z.ZodString>, z.ZodTransform<string[], string[]>>, unknown>>;
  filler: z.ZodOptional<z.ZodString>;
}, z.core.$strict>;
declare function ruler(): Benchmark<RulerOptions>;
type RulerOptions = z.infer<typeof optionsSchema>;
export {
  RulerOptions,
  ruler,
};
