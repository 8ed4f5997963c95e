import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { sum } from 'locos';

const CLI = fileURLToPath(new URL('../../apps/cli/dist/main.js', import.meta.url));
const SAMPLE_MS = 50;

export interface Usage {
  seconds: number;
  /** Peaks of the command and its worker together, in GB. Anonymous memory leaves out mapped files. */
  residentGb: number;
  anonymousGb: number;
}

export function describeMachine(): string {
  return `${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.versions.node}`;
}

export async function timed(task: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await task();
  return (performance.now() - started) / 1000;
}

export async function inScratchFolder<T>(task: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), 'locos-benchmark-'));
  try {
    return await task(folder);
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** Runs `locos`. Memory is read from /proc, so it is measured on Linux only. */
export async function measureCommand(args: string[]): Promise<Usage> {
  const child = spawn(process.execPath, [CLI, ...args], { stdio: ['ignore', 2, 2] });
  const read = (path: string): Promise<string> => readFile(`/proc/${path}`, 'utf8').catch(() => '');
  const peaks = { residentGb: 0, anonymousGb: 0 };
  const sampler = setInterval(async () => {
    const workers = (await read(`${child.pid}/task/${child.pid}/children`)).split(' ').filter(Boolean);
    const statuses = await Promise.all([child.pid, ...workers].map((pid) => read(`${pid}/status`)));
    const gigabytes = (field: RegExp): number =>
      (sum(statuses.map((text) => Number(field.exec(text)?.[1] ?? 0))) * 1024) / 1e9;
    peaks.residentGb = Math.max(peaks.residentGb, gigabytes(/VmHWM:\s*(\d+)/));
    peaks.anonymousGb = Math.max(peaks.anonymousGb, gigabytes(/RssAnon:\s*(\d+)/));
  }, SAMPLE_MS);
  const seconds = await timed(() => once(child, 'close'));
  clearInterval(sampler);
  if (child.exitCode !== 0) throw new Error(`locos ${args.join(' ')} failed.`);
  return { seconds, ...peaks };
}

export function formatUsage({ seconds, residentGb, anonymousGb }: Usage): string {
  return `${seconds.toFixed(0)} s, ${residentGb.toFixed(2)} GB resident, ${anonymousGb.toFixed(2)} GB anonymous (${describeMachine()})`;
}
