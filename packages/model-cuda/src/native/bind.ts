import { createRequire } from 'node:module';
import { getOrCreate, mapValues } from '@locos/core';
import type * as Koffi from 'koffi';

/** Loaded at first use, so that a machine with no card never pays for it. */
export const ffi = (): typeof Koffi => createRequire(import.meta.url)('koffi');

/** koffi unloads a library when its handle is collected. */
const libraries = new Map<string, Koffi.LibraryHandle>();

export function loadLibrary(path: string): Koffi.LibraryHandle {
  return getOrCreate(libraries, path, () => ffi().load(path));
}

export type Calls<Name extends string> = Record<Name, (...args: unknown[]) => void>;

/**
 * Binds functions that return a status, and throws what `fail` makes of any but 0. Handles and addresses on the card
 * are declared `uint64_t`, so they are plain numbers here.
 */
export function bind<Name extends string>(
  library: Koffi.LibraryHandle,
  parameters: Record<Name, string>,
  fail: (name: string, status: number) => Error,
): Calls<Name> {
  return mapValues(parameters, (list, name) => {
    const call = library.func(`int ${name}(${list})`);
    return (...args: unknown[]): void => {
      const status = call(...args);
      if (status !== 0) throw fail(name, status);
    };
  });
}

const slot = new BigUint64Array(1);

/** The number, handle or address that a call writes through a pointer. */
export function result(call: (into: BigUint64Array) => void): number {
  slot[0] = 0n;
  call(slot);
  return Number(slot[0]);
}

export const textIn = (bytes: Buffer): string => bytes.toString().split('\0')[0];
