import { createRequire } from 'node:module';
import { getOrCreate } from '@locos/core/internal';
import type * as Koffi from 'koffi';

/** koffi, which is loaded at first use, so that a command which runs no model never pays for it. */
export const ffi = (): typeof Koffi => createRequire(import.meta.url)('koffi');

/** The loaded libraries. They are held here, since koffi unloads one when its handle is collected. */
const libraries = new Map<string, Koffi.LibraryHandle>();

export function loadLibrary(path: string): Koffi.LibraryHandle {
  return getOrCreate(libraries, path, () => ffi().load(path));
}

/** Functions that throw where the library would return a bad status. Handles and addresses are plain numbers. */
export type Calls<Name extends string> = Record<Name, (...args: unknown[]) => void>;

const slot = new BigUint64Array(1);

/** The number, handle or address that a call writes through a pointer. */
export function result(call: (into: BigUint64Array) => void): number {
  slot[0] = 0n;
  call(slot);
  return Number(slot[0]);
}
