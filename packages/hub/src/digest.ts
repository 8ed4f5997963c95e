import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

/** A checkpoint's shards take a minute to hash one after another, so each file gets a thread. It reads a part ahead. */
const HASHER = `
  const { parentPort, workerData: { path, algorithm, prefix } } = process.getBuiltinModule('worker_threads');
  const hash = process.getBuiltinModule('crypto').createHash(algorithm).update(prefix);
  const buffers = [Buffer.alloc(1 << 22), Buffer.alloc(1 << 22)];
  process.getBuiltinModule('fs/promises').open(path).then(async (file) => {
    for (let part = await file.read(buffers[0]); part.bytesRead > 0; ) {
      const next = file.read(buffers.reverse()[0]);
      hash.update(part.buffer.subarray(0, part.bytesRead));
      part = await next;
    }
    await file.close();
    parentPort.postMessage(hash.digest('hex'));
  });
`;

async function digestFile(path: string, algorithm: string, prefix = '', signal?: AbortSignal): Promise<string> {
  await using hasher = new Worker(HASHER, { eval: true, execArgv: [], workerData: { path, algorithm, prefix } });
  const [digest] = await once(hasher, 'message', { signal });
  return digest;
}

export function sha256OfFile(path: string, signal?: AbortSignal): Promise<string> {
  return digestFile(path, 'sha256', '', signal);
}

/** The hub names a large file by its SHA-256, and a small one by git's id for it. */
export async function matchesEtag(path: string, etag: string, size: number): Promise<boolean> {
  return etag === (await (etag.length === 64 ? sha256OfFile(path) : digestFile(path, 'sha1', `blob ${size}\0`)));
}
