import { Option } from 'commander';
import { pluginOptions } from '../study-options';
import type { Command } from './command';

export const PLUGIN_COMMANDS: Command[] = [
  {
    name: 'list',
    description: 'list the model adapters, scorers, ablation engines and benchmarks',
    options: pluginOptions(),
    examples: ['', '--json', '--plugin ./mine.ts'],
  },
  {
    name: 'new scorer',
    description: 'write an npm package with a working scorer and its test',
    args: [['<name>', "the scorer's name, as --scorer will take it"]],
    options: [new Option('--out <dir>', "the package's folder (default: the name)")],
    examples: ['entropy', 'entropy --out plugins/entropy'],
  },
];
