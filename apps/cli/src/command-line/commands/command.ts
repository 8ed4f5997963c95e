import type { Option } from 'commander';

/** What a command takes. What it does is in `commands/`, which `--help` never loads. */
export interface Command {
  /** Two words make a subcommand. */
  name: string;
  description: string;
  /** In commander's notation, such as `<dir>`, each with its description. */
  args?: [name: string, description: string][];
  /** Every command also takes `--json`. */
  options: Option[];
  /** What follows the command's name. */
  examples: string[];
}
