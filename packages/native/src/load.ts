import { createRequire } from 'node:module';
import type * as Koffi from 'koffi';

/** koffi, which is loaded at first use, so that a command which runs no model never pays for it. */
export const ffi = (): typeof Koffi => createRequire(import.meta.url)('koffi');

/** The loaded libraries. They are held here, since koffi unloads one when its handle is collected. */
const libraries = new Map<string, Koffi.LibraryHandle>();

export function loadLibrary(path: string): Koffi.LibraryHandle {
  return libraries.getOrInsertComputed(path, () => ffi().load(path));
}
