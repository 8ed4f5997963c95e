import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { errorCode } from './errors';

/**
 * Does `task` while holding `path`.lock, and waits for as long as another live process holds it. A dead one's lock goes
 * stale. What is guarded is also checked or written whole, so a lock lost while the machine slept is no reason to stop.
 */
export async function withLock<T>(path: string, task: () => Promise<T>): Promise<T> {
  // Loading it hooks the process's signals, which a program that takes no lock should be spared.
  const { default: lockfile } = await import('proper-lockfile');
  for (;;) {
    const release = await lockfile
      .lock(path, { realpath: false, stale: 20_000, onCompromised: () => {} })
      .catch((error) => {
        if (errorCode(error) !== 'ELOCKED') throw error;
      });
    if (release) return task().finally(() => release().catch(() => {}));
    await sleep(250);
  }
}

/** Calls `make` unless the file exists. Of several processes, one makes it and the others wait. */
export async function makeOnce(path: string, make: () => Promise<unknown>): Promise<void> {
  if (existsSync(path)) return;
  await mkdir(dirname(path), { recursive: true });
  await withLock(path, async () => existsSync(path) || make());
}
