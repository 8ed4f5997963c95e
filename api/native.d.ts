import * as Koffi from "koffi";
import { LibraryHandle } from "koffi";
declare const ffi: () => typeof Koffi;
declare const textIn: (bytes: Buffer) => string;
declare const userPrefix: () => string;
declare function activePrefixes(env: NodeJS.ProcessEnv): string[];
declare function bind<Name extends string>(library: LibraryHandle, parameters: Record<Name, string>, fail: (name: string, status: number) => Error, prefix?: string): Calls<Name>;
declare function libraryFolders(prefix: string): string[];
declare function listedIn(env: NodeJS.ProcessEnv, ...names: string[]): string[];
declare function loadLibrary(path: string): Koffi.LibraryHandle;
declare function result(call: (into: BigUint64Array) => void): number;
type Calls<Name extends string> = Record<Name, (...args: unknown[]) => void>;
export {
  Calls,
  activePrefixes,
  bind,
  ffi,
  libraryFolders,
  listedIn,
  loadLibrary,
  result,
  textIn,
  userPrefix,
};
