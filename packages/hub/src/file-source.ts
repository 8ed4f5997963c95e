import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '@locos/core';
import { sha256OfFile } from './digest';

/** The files of a model or a data set, on the hub or in a folder. */
export interface FileSource {
  name: string;
  /** Whether every file is here already, with no record of its hash. */
  isFolder?: boolean;
  /**
   * The local path of a file, fetched if need be; undefined if the source has no such file. Where the hub cannot say,
   * that is an error, but a cached revision is taken to lack an `optional` file that was never fetched.
   */
  find(file: string, options?: { optional?: boolean }): Promise<string | undefined>;
  /** The SHA-256 of a file that `find` returned. */
  sha256(path: string, signal?: AbortSignal): Promise<string>;
}

/** File names come from checkpoints and from users, and must not lead out of their folder. */
export function assertInsideFolder(file: string): void {
  if (file.split('/').some((part) => /^\.{0,2}$|[\\:]/.test(part))) {
    throw new UserError(`"${file}" is not a plain relative name, so it could lead out of its folder. Correct it.`);
  }
}

export function openFolder(folder: string): FileSource {
  return {
    name: folder,
    isFolder: true,
    async find(file) {
      assertInsideFolder(file);
      const path = join(folder, file);
      return existsSync(path) ? path : undefined;
    },
    sha256: sha256OfFile,
  };
}

export async function requireFile(source: FileSource, file: string, advice: string): Promise<string> {
  const path = await source.find(file);
  if (path) return path;
  throw new UserError(`${source.name} has no ${file}. ${advice}`);
}
