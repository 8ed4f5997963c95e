// What crosses between the process that talks to the user and the one that works.
import type { StudyEvent } from '@locos/runner';

export interface Task<Options = object> {
  command: string;
  args: string[];
  options: Options & { json?: boolean };
  /** The command line as it was typed, from the command's name on. */
  argv: string[];
}

export type WorkerMessage =
  StudyEvent | { type: 'output'; text: string } | { type: 'end'; exitCode: number; message?: string };

export const EXIT = { done: 0, bug: 1, userError: 2, interrupted: 130 } as const;
