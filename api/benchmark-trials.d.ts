import { Benchmark } from "@locos/core";
declare function trials(): Benchmark;
export {
  trials,
};
