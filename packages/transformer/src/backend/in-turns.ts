import { setImmediate } from 'node:timers/promises';

/**
 * Runs tasks one after another, as `Memory.work` must when they share scratch. The event loop turns before each, since
 * a backend's calls block and nothing else would let timers and signals run.
 */
export function inTurns(): <T>(task: () => Promise<T>) => Promise<T> {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    const done = last.then(() => setImmediate()).then(task);
    last = done.then(
      () => {},
      () => {},
    );
    return done;
  };
}
