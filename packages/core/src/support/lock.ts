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
