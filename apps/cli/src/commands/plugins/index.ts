import { pluginOptions } from '../../command-line/common-options';
import type { Command } from '../command';

export const PLUGIN_COMMANDS: Command[] = [
  {
    name: 'list',
    description: 'list the model adapters, scorers, ablation engines and benchmarks',
    options: pluginOptions(),
    examples: ['', '--json'],
    load: () => import('./list'),
  },
];
