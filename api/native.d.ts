import * as Koffi from "koffi";
declare const ffi: () => typeof Koffi;
declare function loadLibrary(path: string): Koffi.LibraryHandle;
declare function result(call: (into: BigUint64Array) => void): number;
type Calls<Name extends string> = Record<Name, (...args: unknown[]) => void>;
export {
  Calls,
  ffi,
  loadLibrary,
  result,
};
