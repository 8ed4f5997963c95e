import type { Command } from '../command';

export const PAGE_COMMANDS: Command[] = [
  {
    name: 'report',
    description: "write a folder's report.html again",
    args: [['<dir>', 'an output folder']],
    options: [],
    examples: ['study'],
    load: () => import('./report'),
  },
];
