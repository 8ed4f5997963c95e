import { Option } from 'commander';
import { studyOptions } from '../study-options';
import { integerFrom, parsed, word } from '../values';
import type { Command } from './command';

export const COMPARISON_FOLDER = 'results/comparison';

export const PAGE_COMMANDS: Command[] = [
  {
    name: 'report',
    description: "write a folder's report and figures again, or set several models side by side",
    args: [['<dirs...>', 'output folders']],
    options: [new Option('--out <dir>', `where the page of several folders goes (default: ${COMPARISON_FOLDER})`)],
    examples: ['study', 'olmo smol qwen --out three-models'],
  },
  {
    name: 'explain',
    description: 'ask one question about a text: which heads wrote the answer, and from which tokens',
    options: [
      new Option('--context <file>', 'a text file').makeOptionMandatory(),
      new Option('--question <text>', 'about that text').makeOptionMandatory(),
      parsed('--top <n>', 'how many heads to show, and to ablate (default: 10)', integerFrom(1, 200)),
      new Option('--ablate', 'ask again without those heads, and without as many others'),
      parsed('--mode <name>', 'how to ablate; implies --ablate (default: query-mean)', word).implies({ ablate: true }),
      parsed('--max-new-tokens <n>', 'the longest answer (default: 50)', integerFrom(1, 500)),
      new Option('--out <dir>', 'where explain.html goes (default: results/explain-HASH)'),
      ...studyOptions(),
    ],
    examples: [
      '--context story.txt --question "Who has been to Paris?"',
      '--context story.txt --question "Who has been to Paris?" --top 20 --ablate --out paris',
    ],
  },
];
