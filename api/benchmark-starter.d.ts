import { Benchmark } from "@locos/core";
declare function starter(): Benchmark;
export {
  starter,
};
