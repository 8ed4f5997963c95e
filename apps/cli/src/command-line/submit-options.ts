import { InvalidArgumentError, Option } from 'commander';
import { integerFrom, parsed } from './values';

export interface SubmitOptions {
  shards: number;
  atOnce?: number;
  sbatch?: string[];
  dryRun?: boolean;
}

function sbatchOption(text: string, earlier: string[] = []): string[] {
  // A bare word would be taken for the script to run.
  if (!/^--[a-z][a-z-]*(=|$)/.test(text))
    throw new InvalidArgumentError('Give one long option each time, as in --sbatch=--time=8:00:00.');
  if (/^--(array|wrap)\b/.test(text))
    throw new InvalidArgumentError('locos sets this itself. See --shards and --at-once.');
  return [...earlier, text];
}

/** Those that `run` does not have. */
export function submitOptions(): Option[] {
  return [
    new Option('--slurm', 'submit to Slurm; any other scheduler can use "locos run --shard"').makeOptionMandatory(),
    parsed('--shards <n>', 'how many tasks share the work', integerFrom(1)).makeOptionMandatory(),
    parsed('--at-once <n>', 'the most tasks to run at a time', integerFrom(1)),
    parsed(
      '--sbatch <option>',
      'an option for every job, as in --sbatch=--partition=cpu; may be repeated',
      sbatchOption,
    ),
    new Option('--dry-run', 'check, download, plan and write the scripts, but submit nothing'),
  ];
}
