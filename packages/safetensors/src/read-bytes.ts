import { closeSync, openSync, readSync } from 'node:fs';
import { explainFileError } from '@locos/core';

/** Returns the part of `into` that the file could fill. */
export function readBytes(path: string, offset: number, into: Buffer): Buffer {
  try {
    const file = openSync(path, 'r');
    try {
      return into.subarray(0, readSync(file, into, 0, into.length, offset));
    } finally {
      closeSync(file);
    }
  } catch (error) {
    throw explainFileError(path, error);
  }
}
