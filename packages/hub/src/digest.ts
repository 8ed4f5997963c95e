import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';

async function digestFile(path: string, algorithm: string, prefix = ''): Promise<string> {
  const hash = createHash(algorithm).update(prefix);
  await pipeline(createReadStream(path, { highWaterMark: 1 << 22 }), hash);
  return hash.digest('hex');
}

export function sha256OfFile(path: string): Promise<string> {
  return digestFile(path, 'sha256');
}

/** The hub names a large file by its SHA-256, and a small one by git's id for it. */
export async function matchesEtag(path: string, etag: string, size: number): Promise<boolean> {
  return etag === (await (etag.length === 64 ? sha256OfFile(path) : digestFile(path, 'sha1', `blob ${size}\0`)));
}
