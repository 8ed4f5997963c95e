import { Option } from 'commander';
import { studyOptions } from '../study-options';
import { submitOptions } from '../submit-options';
import type { Command } from './command';

export const MACHINE_COMMANDS: Command[] = [
  {
    name: 'submit',
    description: 'a whole study as job arrays on a cluster',
    options: [...submitOptions(), ...studyOptions('prompts', 'out', 'preset', 'detection', 'sweep')],
    examples: [
      '--slurm --shards 64 --preset paper --threads 16 --memory 60 --sbatch=--time=8:00:00',
      '--slurm --shards 8 --device cuda --dry-run',
    ],
  },
  {
    name: 'merge',
    description: "turn the work of a study's shards into its results",
    args: [['<dir>', 'the folder that the shards had as --out']],
    options: [new Option('--plan <id>', 'which study, if shards of several have run there')],
    examples: ['study'],
  },
  {
    name: 'doctor',
    description: 'check what this machine can run',
    options: [],
    examples: ['', '--json'],
  },
];
