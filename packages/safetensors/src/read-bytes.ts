import { closeSync, openSync, readSync } from 'node:fs';
import { UserError } from '@locos/core';
import { explainFileError } from '@locos/core/internal';

/** Returns the part of `into` that the file could fill. */
export function readBytes<T extends Uint8Array>(path: string, offset: number, into: T): T {
  try {
    const file = openSync(path, 'r');
    try {
      return into.subarray(0, readSync(file, into, 0, into.length, offset)) as T;
    } finally {
      closeSync(file);
    }
  } catch (error) {
    throw explainFileError(path, error);
  }
}

/** Fills `into` from a part of a file that its header promised. */
export function readExactly(path: string, offset: number, into: Uint8Array): void {
  if (readBytes(path, offset, into).length < into.length)
    throw new UserError(`${path} has been cut short since it was opened. Fetch it again.`);
}
