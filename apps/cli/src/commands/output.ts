import type { OutputFolder } from '@locos/core/internal';
import type { StudyEvent } from '@locos/runner';
import type { Share } from '../protocol';

/** How a command reaches the user from the process that works. */
export interface Output {
  /** Progress and notes, for stderr. */
  onEvent(event: StudyEvent): void;
  /** A folder to write files into. The user is told of any of theirs that had to be copied aside. */
  folder(path: string): OutputFolder;
  /** A line on stdout, with its control characters made harmless. */
  print(text: string): Promise<void>;
  /** Prints `value` under `--json`, and otherwise the text. */
  result(value: unknown, describe: () => string | Promise<string>): Promise<void>;
  /** Runs the task in a process for each share. Only a task that can be cut into shards has it. */
  delegate?(shares: Share[]): Promise<unknown[]>;
}
