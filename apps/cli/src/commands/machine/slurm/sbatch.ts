import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { userError } from '@locos/core';
import { errorCode } from '@locos/core/internal';
import type { Job } from './jobs';

const execute = promisify(execFile);

/** Settings of Slurm's own commands. The other variables of these names describe the allocation that we are in. */
const CLIENT_SETTING = /^SLURM_(CONF|CONF_SERVER|CLUSTERS|JWT|UMASK|DEBUG_FLAGS|EXIT_ERROR|TIME_FORMAT)$/;

/** Jobs inherit the environment, and Slurm replaces only the variables that their own options set. */
export function inheritedVariables(): string[] {
  if (process.env.SLURM_JOB_ID === undefined) return [];
  return Object.keys(process.env).filter(
    (name) => /^(SLURM_|CUDA_VISIBLE_DEVICES$)/.test(name) && !CLIENT_SETTING.test(name),
  );
}

/** A job whose forerunner failed is cancelled, and does not wait for ever. */
export function sbatchArguments({ options, path }: Job, after?: string): string[] {
  return [
    '--parsable',
    ...options,
    ...(after ? [`--dependency=afterok:${after}`, '--kill-on-invalid-dep=yes'] : []),
    path,
  ];
}

async function submit(job: Job, after?: string): Promise<string> {
  const env = { ...process.env, ...Object.fromEntries(inheritedVariables().map((name) => [name, undefined])) };
  const { stdout, stderr } = await execute('sbatch', sbatchArguments(job, after), { env }).catch((error) => {
    if (errorCode(error) !== 'ENOENT') return { stdout: '', stderr: String(error.stderr || error.message) };
    throw userError(
      'unavailable',
      'sbatch is not on the PATH. Submit from a login node of the cluster, or use --dry-run.',
    );
  });
  const id = /^(\d+)(;.*)?$/m.exec(stdout)?.[1];
  if (id) return id;
  throw userError(
    'unavailable',
    `Slurm did not take the job "${job.name}". Correct --sbatch, --shards, --threads or --memory.\n${stderr.trim()}`,
  );
}

/** Submits all the jobs or none, and resolves to their ids. */
export async function submitChain(jobs: Job[]): Promise<string[]> {
  const ids: string[] = [];
  try {
    for (const job of jobs) ids.push(await submit(job, ids.at(-1)));
    return ids;
  } catch (error) {
    if (ids.length === 0) throw error;
    const outcome = await execute('scancel', ids).then(
      () => 'The jobs before it were cancelled.',
      () => `Cancel the jobs before it: scancel ${ids.join(' ')}`,
    );
    throw userError('unavailable', `${(error as Error).message}\n${outcome}`);
  }
}
