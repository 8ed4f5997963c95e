import { mapValues } from '@locos/core/internal';
import type { LibraryHandle } from 'koffi';

/** Functions that throw where the library would return a bad status. Handles and addresses are plain numbers. */
export type Calls<Name extends string> = Record<Name, (...args: unknown[]) => void>;

const slot = new BigUint64Array(1);

/** The number, handle or address that a call writes through a pointer. */
export function result(call: (into: BigUint64Array) => void): number {
  slot[0] = 0n;
  call(slot);
  return Number(slot[0]);
}

/** Binds functions that return a status, and throws what `fail` makes of any but 0. Their C names begin with `prefix`. */
export function bind<Name extends string>(
  library: LibraryHandle,
  parameters: Record<Name, string>,
  fail: (name: string, status: number) => Error,
  prefix = '',
): Calls<Name> {
  return mapValues(parameters, (list, name) => {
    const call = library.func(`int ${prefix}${name}(${list})`);
    return (...args: unknown[]): void => {
      const status = call(...args);
      if (status !== 0) throw fail(name, status);
    };
  });
}

export const textIn = (bytes: Buffer): string => bytes.toString().split('\0')[0];
