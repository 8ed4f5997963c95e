import { join } from 'node:path';
import { badSetting, type ModelSettings } from '@locos/core';
import type { Device } from '@locos/transformer';
import { join as joinWords, quote } from 'shlex';
import type { SubmitOptions } from '../../../command-line/submit-options';

/** The bytes to plan for out of each MiB that Slurm gives: 85%, as on any machine. */
const BYTES_PER_MIB = 891_000;

export interface SlurmStudy extends Omit<SubmitOptions, 'dryRun'>, Pick<ModelSettings, 'threads' | 'memory'> {
  /** What starts the command, and the options of `run`. */
  program: string[];
  runOptions: string[];
  /** Absolute paths. `folder` takes the scripts and logs. */
  cwd: string;
  out: string;
  folder: string;
  cache: string;
  /** Unknown for a study on GPUs, which the submitting machine need not have. */
  plan?: string;
  /** The GPU that each task of an array gets. If it has memory of its own, `memory` limits that. */
  gpu?: Device;
  rounds: number;
}

export interface Job {
  name: string;
  path: string;
  script: string;
  /** For sbatch. They are no `#SBATCH` lines, whose quoting is not the shell's. */
  options: string[];
}

export function asksForGpus(sbatch: string[] = []): boolean {
  return sbatch.some((option) => /^--(gpus|(gres|tres-per-task)=.*\bgpu)/.test(option));
}

/** A merge needs no GPU, and would only queue for one. */
function withoutGpus(sbatch: string[]): string[] {
  return sbatch.flatMap((option) => {
    const [, name, list] = /^(--gres|--tres-per-task)=(.*)$/s.exec(option) ?? [];
    if (!name) return /^--(gpu|[a-z]+-per-gpu|gres-flags|tres-bind)/.test(option) ? [] : option;
    const others = list.split(',').filter((resource) => !/\bgpu\b/.test(resource));
    return others.length > 0 ? `${name}=${others.join()}` : [];
  });
}

function shardLines({ cwd, cache, program, runOptions, shards, gpu }: SlurmStudy): string[] {
  const hostMemory = [
    `mib=\${SLURM_MEM_PER_NODE:-$((\${SLURM_MEM_PER_CPU:-0} * SLURM_CPUS_ON_NODE))}`,
    `if ((mib > 0)); then allocation+=(--memory "$((mib * ${BYTES_PER_MIB}))e-9"); fi`,
  ];
  return [
    `cd ${quote(cwd)}`,
    '# The model and data were fetched at submission, and every task must see that revision.',
    `export HF_HUB_OFFLINE=1 HF_HUB_CACHE=${quote(cache)}`,
    `threads=\${SLURM_CPUS_PER_TASK:-$SLURM_CPUS_ON_NODE}`,
    'allocation=(--threads "$threads")',
    ...(gpu?.ownMemory ? [] : hostMemory),
    `exec ${joinWords([...program, 'run', ...runOptions])} "\${allocation[@]}" --shard "$SLURM_ARRAY_TASK_ID/${shards}"`,
  ];
}

/** A study's jobs, each of which waits for the one before. */
export function jobsOf(study: SlurmStudy): Job[] {
  const { program, out, folder, plan, rounds, shards, atOnce, threads, gpu, sbatch = [] } = study;
  const memory = gpu?.ownMemory ? undefined : study.memory;
  if (folder.includes('\\'))
    throw badSetting('out', `Slurm cannot write logs to ${folder}, which has a backslash in it. Use another --out.`);
  const job = (name: string, lines: string[], log: string, own: string[], given = sbatch): Job => ({
    name,
    path: join(folder, `${name}.sh`),
    script: ['#!/bin/bash', 'set -eu', ...lines, ''].join('\n'),
    options: [
      `--job-name=locos-${name}`,
      `--output=${join(folder.replaceAll('%', '%%'), `${name}-${log}.log`)}`,
      '--open-mode=append',
      '--requeue',
      ...own,
      ...(memory && !given.some((option) => /^--mem(=|-per-)/.test(option))
        ? [`--mem=${Math.ceil(memory / BYTES_PER_MIB)}M`]
        : []),
      ...given,
    ],
  });
  const array = (name: string): Job =>
    job(name, shardLines(study), '%A_%a', [
      `--array=0-${shards - 1}${atOnce ? `%${atOnce}` : ''}`,
      ...(threads ? [`--cpus-per-task=${threads}`] : []),
      ...(gpu && !asksForGpus(sbatch) ? ['--gres=gpu:1'] : []),
    ]);
  const merge = (name: string): Job =>
    job(
      name,
      [`exec ${joinWords([...program, 'merge', out, ...(plan ? ['--plan', plan] : [])])}`],
      '%j',
      [],
      withoutGpus(sbatch),
    );
  return rounds === 2
    ? [array('detect'), merge('merge'), array('ablate'), merge('report')]
    : [array('run'), merge('report')];
}
