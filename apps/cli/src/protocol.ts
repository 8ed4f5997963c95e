// What crosses between the process that talks to the user and those that work.
import type { Shard, StudyEvent } from '@locos/runner';

export interface Task<Options = object> {
  command: string;
  args: string[];
  options: Options & { json?: boolean };
  /** The command line as it was typed, from the command's name on. */
  argv: string[];
}

/** One device's part of a task that several share. `memory` is in gigabytes. */
export interface Share {
  device: string;
  shard: Shard;
  threads: number;
  memory?: number;
}

export interface Ending {
  exitCode: number;
  message?: string;
}

export type SupervisorMessage =
  | { type: 'task'; task: Task; share?: Share }
  /** The answer to `delegate`. */
  | { type: 'results'; results: unknown[] };

export type WorkerMessage =
  | StudyEvent
  | { type: 'output'; text: string }
  /** Asks for a process for each share. */
  | { type: 'delegate'; shares: Share[] }
  | ({ type: 'end'; result?: unknown } & Ending);

export const EXIT = { done: 0, bug: 1, userError: 2, interrupted: 130 } as const;
