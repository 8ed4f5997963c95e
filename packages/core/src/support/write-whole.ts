import { randomUUID } from 'node:crypto';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { errorCode } from './errors';

const ATTEMPTS = 5;

/** Whether a file's name is that of a draft, which only a killed process leaves behind. Any draft may be removed. */
export const isDraft = (name: string): boolean => /^\.[0-9a-f-]{36}\.draft$/.test(name);

/**
 * Writes and then renames, so that a reader sees all of the file or none. The usual package for this renames a short
 * write on a full disk, and names its draft by process id, which two machines can share.
 */
export async function writeWhole(path: string, content: string | Uint8Array | Iterable<Uint8Array>): Promise<void> {
  const parts = typeof content === 'string' || content instanceof Uint8Array ? content : [...content];
  await mkdir(dirname(path), { recursive: true });
  for (let attempt = 1; ; attempt++) {
    const draft = join(dirname(path), `.${randomUUID()}.draft`);
    try {
      await writeFile(draft, parts, { flush: true });
      return await rename(draft, path);
    } catch (error) {
      await rm(draft, { force: true });
      const wasRemoved = ['ENOENT', 'ESTALE'].includes(errorCode(error) ?? '');
      if (!wasRemoved || attempt === ATTEMPTS) throw error;
    }
  }
}
