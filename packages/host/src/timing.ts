import { setImmediate } from 'node:timers/promises';

const BLOCK_MS = 20;
const TRIAL_SIZE = 768;

let paused = performance.now();

/** Lets timers and signals run, if a library's calls have blocked the thread for long. */
export async function pause(): Promise<void> {
  if (performance.now() - paused < BLOCK_MS) return;
  await setImmediate();
  paused = performance.now();
}

/** The floating-point operations a second of `multiply`, which is to multiply two square matrices of a size. */
export async function measureSpeed(multiply: (size: number) => unknown): Promise<number> {
  let fastest = Infinity;
  for (let attempt = 0; attempt < 4; attempt++) {
    const started = performance.now();
    await multiply(TRIAL_SIZE);
    fastest = Math.min(fastest, (performance.now() - started) / 1000);
  }
  return (2 * TRIAL_SIZE ** 3) / fastest;
}
