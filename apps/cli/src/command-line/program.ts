import { Command, type Option } from 'commander';
import { version } from '../../package.json';
import type { Task } from '../protocol';
import {
  detectionOptions,
  headOptions,
  jsonOption,
  presetOptions,
  promptOptions,
  sideOption,
  studyOptions,
  sweepOptions,
} from './options';

export function createProgram(perform: (task: Task) => Promise<void>): Command {
  const program = new Command('locos')
    .description(
      "Finds the attention heads that retrieve from a language model's context, and proves it by ablating them.",
    )
    .version(version)
    .exitOverride()
    .addHelpText('after', '\nExamples:\n  locos run\n  locos detect --help');

  function add(command: Task['command'], description: string, options: Option[], examples: string[]): Command {
    const added = program.command(command).description(description);
    for (const option of options) added.addOption(option);
    return added
      .addHelpText(
        'after',
        `\nExamples:\n${examples.map((example) => `  locos ${command} ${example}`.trimEnd()).join('\n')}`,
      )
      .action(() => perform({ command, options: { out: added.args[0], ...added.opts<Task['options']>() } }));
  }

  add(
    'run',
    'a whole study: detect, ablate with controls, report',
    [...studyOptions(), ...presetOptions(), ...detectionOptions(), ...sweepOptions()],
    ['', '--model HuggingFaceTB/SmolLM2-1.7B-Instruct --out smol', '--benchmark trials --data mine.jsonl --k 5,10'],
  );
  add(
    'detect',
    'score every head',
    [...studyOptions(), ...detectionOptions()],
    [
      '--scorer locos,wu --limit 100 --out study',
      '--benchmark nolima --lengths 1000 --depths 0,50,100 --answers forced',
    ],
  );
  add(
    'ablate',
    'ablate heads, beside controls',
    [...studyOptions(), ...headOptions(), ...sweepOptions()],
    ['--heads study/heads/locos.json --k 1,5,10 --out study', '--head 12-3,14-0 --mode query-zero --control none'],
  );
  add('eval', 'run the benchmark with nothing ablated', studyOptions(), [
    '--limit 32',
    '--benchmark trials --data mine.csv',
  ]);
  add(
    'trials',
    'print the prompts as JSON Lines of tokens',
    [...promptOptions(), sideOption()],
    ['--limit 10 > trials.jsonl'],
  );
  add('report', "write a folder's report.html again", [jsonOption()], ['study']).argument('<dir>', 'an output folder');
  add('list', 'list the model adapters, scorers, ablation engines and benchmarks', [jsonOption()], ['', '--json']);
  return program;
}
