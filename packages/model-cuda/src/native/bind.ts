import { mapValues } from '@locos/core/internal';
import type { Calls, loadLibrary } from '@locos/native';

/**
 * Binds functions that return a status, and throws what `fail` makes of any but 0. Handles and addresses on the card
 * are declared `uint64_t`.
 */
export function bind<Name extends string>(
  library: ReturnType<typeof loadLibrary>,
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

export const textIn = (bytes: Buffer): string => bytes.toString().split('\0')[0];
