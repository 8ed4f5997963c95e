import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { percent } from '@locos/core/internal';
import { readEnvironment } from '@locos/hub';
import { planShards, type ShardEstimate } from '@locos/runner/internal';
import { Command } from 'commander';
import { join as joinWords } from 'shlex';
import type { StudyOptions } from '../../command-line/study-options';
import { type SubmitOptions, submitOptions } from '../../command-line/submit-options';
import { loadPlugins } from '../../plugins/load-plugins';
import type { Task } from '../../protocol';
import { formatBlocks } from '../../terminal/text';
import type { Output } from '../output';
import { prepareStudy } from '../study/prepare-study';
import { modelSettings } from '../study/settings';
import { jobsOf } from './slurm/jobs';
import { inheritedVariables, sbatchArguments, submitChain } from './slurm/sbatch';
import { taskDevice } from './slurm/task-device';

/** The command line as it was typed, without what only `submit` takes, and with the tasks' device. */
function runOptionsOf([, ...words]: string[], device?: string): string[] {
  const own = new Command().option('--json').option('--device <name>');
  for (const option of submitOptions()) own.addOption(option);
  return [...own.parseOptions(words).unknown, ...(device ? ['--device', device] : [])];
}

function balanceTable({ count, rounds }: ShardEstimate): string[][] {
  return [
    ['round', 'tokens of the longest shard', 'balance', 'efficiency'],
    ...rounds.map(({ mean, longest, unsharded }, index) => [
      String(index + 1),
      Math.round(longest).toLocaleString('en'),
      percent(mean / longest),
      percent(unsharded / (count * longest)),
    ]),
  ];
}

export async function perform({ options, argv }: Task<StudyOptions & SubmitOptions>, output: Output): Promise<void> {
  const { shards, atOnce, sbatch, dryRun } = options;
  const choice = { ...modelSettings(options, await loadPlugins(options)), onEvent: output.onEvent };
  const { device, gpu } = await taskDevice(choice, sbatch);
  // A study for GPUs is checked and cut up on the CPU, whose memory then says nothing of what will fit.
  const here = gpu ? ({ adapter: 'onnx', device: 'cpu', precision: 'fp32' } as const) : { device };
  const settings = await prepareStudy('run', { ...options, ...here }, output);
  const [estimate] = await planShards(gpu?.ownMemory ? { ...settings, memory: Infinity } : settings, [shards]);
  const { plan } = estimate;
  const out = resolve(settings.out);
  const folder = join(out, 'slurm', gpu ? `${plan}-${gpu.name}-${choice.precision ?? 'default'}` : plan);
  const jobs = jobsOf({
    program: [process.execPath, fileURLToPath(new URL('./main.js', import.meta.url))],
    runOptions: runOptionsOf(argv, device),
    cwd: process.cwd(),
    cache: resolve(readEnvironment().cache),
    rounds: estimate.rounds.length,
    threads: settings.threads,
    memory: settings.memory,
    plan: gpu ? undefined : plan,
    ...{ out, folder, gpu, shards, atOnce, sbatch },
  });
  await output.folder(folder).update(new Map(jobs.map(({ path, script }) => [basename(path), script])));
  const ids = dryRun ? undefined : await submitChain(jobs);

  const listed = jobs.map((job, index) => ({
    name: job.name,
    id: ids?.[index],
    script: job.path,
    sbatch: sbatchArguments(job, index > 0 ? (ids?.[index - 1] ?? 'PREVIOUS') : undefined),
  }));
  const unset = inheritedVariables().flatMap((name) => ['-u', name]);
  const ending = ids
    ? [
        [['job', 'id'], ...listed.map(({ name, id }) => [name, String(id)])],
        `Scripts and logs: ${folder}\nReport, once the last job ends: ${join(out, 'report.html')}\nNext, watch them: squeue --jobs ${ids.join()}`,
      ]
    : [
        ...listed.map((job) => joinWords([...(unset.length > 0 ? ['env', ...unset] : []), 'sbatch', ...job.sbatch])),
        'Nothing was submitted. Next: the same command without --dry-run.',
      ];
  await output.result({ out, ...estimate, plan: gpu ? undefined : plan, device, jobs: listed }, () =>
    formatBlocks([
      gpu ? `In ${shards} shards, each on one GPU (${gpu.name}):` : `Plan ${plan}, in ${shards} shards:`,
      balanceTable(estimate),
      ...ending,
    ]),
  );
}
