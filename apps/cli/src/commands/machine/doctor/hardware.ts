import { existsSync, readFileSync } from 'node:fs';
import { availableParallelism, totalmem } from 'node:os';
import { join } from 'node:path';
import { range } from '@locos/core';
import { createOnnxBackend } from '@locos/model-onnx';
import { formatBytes } from '../../../terminal/text';
import type { Finding } from './finding';

/** The default model takes about 7 GB with all its weights held, and a study plans for 85% of the memory. */
const AMPLE_MEMORY = 8.5e9;

const textOf = (...path: string[]): string => (existsSync(join(...path)) ? readFileSync(join(...path), 'utf8') : '');

/** How many cores' worth of time the control groups of this process allow, in either version of their files. */
export function cpuQuota(root = '/'): number {
  const groups = textOf(root, 'proc/self/cgroup').matchAll(/^\d+:((?:[^:]*,)?cpu(?:,[^:]*)?|):(.*)$/gm);
  const quotas = [...groups].flatMap(([, controllers, path]) => {
    const names = path.split('/');
    return range(0, names.length).map((depth) => {
      const folder = join(root, 'sys/fs/cgroup', controllers, ...names.slice(0, depth + 1));
      const files = controllers ? ['cpu.cfs_quota_us', 'cpu.cfs_period_us'] : ['cpu.max'];
      const [quota, period] = files.flatMap((file) => textOf(folder, file).trim().split(' ')).map(Number);
      return quota / period;
    });
  });
  return Math.min(...quotas.filter((quota) => quota > 0));
}

export function checkCores(cores = availableParallelism(), quota = cpuQuota()): Finding {
  if (quota >= cores) return { status: 'ok', found: String(cores), facts: { cores } };
  return {
    status: 'note',
    found: `${cores}, but a control group allows the time of only ${quota}`,
    fix: `Give --threads ${Math.ceil(quota)}, or raise the limit.`,
    facts: { cores, quota },
  };
}

export function checkMemory(total = totalmem(), limit = process.constrainedMemory() || Infinity): Finding {
  const usable = Math.min(total, limit);
  const found = `${formatBytes(total)}${limit < total ? `, of which a control group allows ${formatBytes(limit)}` : ''}`;
  const fix =
    'The default model will read weights from disk as it goes, which is slower. Get more memory, or use a smaller --model.';
  return { ...(usable < AMPLE_MEMORY ? { status: 'note', fix } : { status: 'ok' }), found, facts: { total, usable } };
}

export async function checkRuntime(): Promise<Finding> {
  try {
    const { version, multiply, close } = await createOnnxBackend(1);
    const [product] = await multiply(Float32Array.of(2, 3), Float32Array.of(5, 7), 2).finally(close);
    if (product !== 2 * 5 + 3 * 7) throw new Error(`it gave ${product} for 2 x 5 + 3 x 7`);
    return {
      status: 'ok',
      found: `${version} loads and computes, on Node ${process.versions.node}`,
      facts: { version },
    };
  } catch (error) {
    return {
      status: 'problem',
      found: `onnxruntime does not work (${(error as Error).message.split('\n')[0]})`,
      fix: 'Install locos again on this machine. It needs Linux with glibc 2.28 or later, macOS on Apple silicon, or Windows.',
    };
  }
}
