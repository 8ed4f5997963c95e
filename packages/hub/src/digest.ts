import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

/** A checkpoint's shards take a minute to hash one after another, so each file gets a thread. */
const HASHER = `
  const { parentPort, workerData: { path, algorithm, prefix } } = process.getBuiltinModule('worker_threads');
  const hash = process.getBuiltinModule('crypto').createHash(algorithm).update(prefix);
  process.getBuiltinModule('fs').createReadStream(path, { highWaterMark: 1 << 22 })
    .on('data', (bytes) => hash.update(bytes))
    .on('end', () => parentPort.postMessage(hash.digest('hex')));
`;

async function digestFile(path: string, algorithm: string, prefix = ''): Promise<string> {
  const hasher = new Worker(HASHER, { eval: true, execArgv: [], workerData: { path, algorithm, prefix } });
  const [digest] = await once(hasher, 'message');
  return digest;
}

export function sha256OfFile(path: string): Promise<string> {
  return digestFile(path, 'sha256');
}

/** The hub names a large file by its SHA-256, and a small one by git's id for it. */
export async function matchesEtag(path: string, etag: string, size: number): Promise<boolean> {
  return etag === (await (etag.length === 64 ? sha256OfFile(path) : digestFile(path, 'sha1', `blob ${size}\0`)));
}
