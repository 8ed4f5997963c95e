import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { writeWhole } from '@locos/core';
import { readEnvironment } from '@locos/hub';
import { planShards, type ShardEstimate } from '@locos/runner';
import { Command } from 'commander';
import { join as joinWords } from 'shlex';
import type { Task } from '../../protocol';
import { formatBlocks } from '../../terminal/text';
import type { Output } from '../command';
import type { StudyOptions } from '../study/options';
import { prepareStudy } from '../study/prepare-study';
import { jobsOf } from './slurm/jobs';
import { sbatchArguments, submitChain } from './slurm/sbatch';
import { type SubmitOptions, submitOptions } from './submit-options';

/** The command line as it was typed, without what only `submit` takes. */
function runOptionsOf([, ...words]: string[]): string[] {
  const own = new Command().option('--json');
  for (const option of submitOptions()) own.addOption(option);
  return own.parseOptions(words).unknown;
}

function balanceTable({ count, rounds }: ShardEstimate): string[][] {
  const share = (part: number, whole: number): string => `${Math.round((100 * part) / whole)}%`;
  return [
    ['round', 'tokens of the longest shard', 'balance', 'efficiency'],
    ...rounds.map(({ mean, longest, unsharded }, index) => [
      String(index + 1),
      Math.round(longest).toLocaleString('en'),
      share(mean, longest),
      share(unsharded, count * longest),
    ]),
  ];
}

export async function perform({ options, argv }: Task<StudyOptions & SubmitOptions>, output: Output): Promise<void> {
  const { shards, atOnce, sbatch, dryRun } = options;
  const settings = await prepareStudy('run', options, output);
  const [estimate] = await planShards(settings, [shards]);
  const { plan } = estimate;
  const out = resolve(settings.out);
  const folder = join(out, 'slurm', plan);
  const jobs = jobsOf({
    program: [process.execPath, fileURLToPath(new URL('./main.js', import.meta.url))],
    runOptions: runOptionsOf(argv),
    cwd: process.cwd(),
    cache: resolve(readEnvironment().cache),
    rounds: estimate.rounds.length,
    threads: settings.threads,
    memory: settings.memory,
    ...{ out, folder, plan, shards, atOnce, sbatch },
  });
  for (const { path, script } of jobs) await writeWhole(path, script);
  const ids = dryRun ? undefined : await submitChain(jobs);

  const listed = jobs.map((job, index) => ({
    name: job.name,
    id: ids?.[index],
    script: job.path,
    sbatch: sbatchArguments(job, index > 0 ? (ids?.[index - 1] ?? 'PREVIOUS') : undefined),
  }));
  const ending = ids
    ? [
        [['job', 'id'], ...listed.map(({ name, id }) => [name, String(id)])],
        `Scripts and logs: ${folder}\nReport, once the last job ends: ${join(out, 'report.html')}\nNext, watch them: squeue --jobs ${ids.join()}`,
      ]
    : [
        ...listed.map((job) => joinWords(['sbatch', ...job.sbatch])),
        'Nothing was submitted. Next: the same command without --dry-run.',
      ];
  await output.result({ out, ...estimate, jobs: listed }, () =>
    formatBlocks([`Plan ${plan}, in ${shards} shards:`, balanceTable(estimate), ...ending]),
  );
}
