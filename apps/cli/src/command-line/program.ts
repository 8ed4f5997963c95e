import { Command } from 'commander';
import { version } from '../../package.json';
import type { Task } from '../protocol';
import { COMMANDS } from './commands';

export function createProgram(perform: (task: Task) => Promise<void>): Command {
  const program = new Command('locos')
    .description(
      "Finds the attention heads that retrieve from a language model's context, and proves it by ablating them.",
    )
    .version(version)
    .exitOverride()
    .addHelpText('after', '\nExamples:\n  locos run\n  locos detect --help');

  for (const { name, description, args = [], options, examples } of COMMANDS) {
    const usage = examples.map((example) => `  locos ${name} ${example}`.trimEnd()).join('\n');
    const command = name
      .split(' ')
      .reduce(
        (parent, word) => parent.command(word).description(description).addHelpText('after', `\nExamples:\n${usage}`),
        program,
      );
    for (const argument of args) command.argument(...argument);
    for (const option of options) command.addOption(option);
    command
      .option('--json', 'print one JSON value')
      .action(() => perform({ command: name, args: command.args, options: command.opts(), argv: program.args }));
  }
  return program;
}
