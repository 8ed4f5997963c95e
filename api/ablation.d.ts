import { AblationEngine } from "@locos/core";
declare function needleKnockout(): AblationEngine;
declare function outputMean(): AblationEngine;
declare function outputZero(): AblationEngine;
declare function queryMean(): AblationEngine;
declare function queryZero(): AblationEngine;
declare function smallestSet<T>(candidates: readonly T[], suffices: (set: T[]) => Promise<boolean>): Promise<T[] | undefined>;
export {
  needleKnockout,
  outputMean,
  outputZero,
  queryMean,
  queryZero,
  smallestSet,
};
