import { AblationEngine, z } from "@locos/core";
declare const streamingOptions: z.ZodObject<{
  sink: z.ZodDefault<z.ZodCoercedNumber<unknown>>;
  recent: z.ZodDefault<z.ZodCoercedNumber<unknown>>;
}, z.core.$strict>;
declare function needleKnockout(): AblationEngine;
declare function outputMean(): AblationEngine;
declare function outputZero(): AblationEngine;
declare function queryMean(): AblationEngine;
declare function queryZero(): AblationEngine;
declare function smallestSet<T>(candidates: readonly T[], suffices: (set: T[]) => Promise<boolean>): Promise<T[] | undefined>;
declare function streaming(): AblationEngine<StreamingOptions>;
type StreamingOptions = z.infer<typeof streamingOptions>;
export {
  StreamingOptions,
  needleKnockout,
  outputMean,
  outputZero,
  queryMean,
  queryZero,
  smallestSet,
  streaming,
};
