// What crosses between the process that talks to the user and the one that works.
import type { StudyEvent } from '@locos/runner';

/** Options as parsed; each command has some of them. */
export interface Options {
  model: string;
  benchmark: string;
  data?: string;
  lengths?: number[];
  depths?: number[];
  limit?: number;
  evalLimit?: number;
  maxNewTokens?: number;
  seed?: number;
  threads?: number;
  /** In gigabytes. */
  memory?: number;
  set?: Record<string, Record<string, string>>;
  side?: 'detection' | 'evaluation' | 'all';
  scorer?: string[];
  answers?: 'generated' | 'forced';
  heads?: string[];
  head?: string[];
  foreignHeads?: boolean;
  k?: number[];
  mode?: string;
  control?: string[];
  controlSeeds?: number;
  calibration?: string;
  out?: string;
  json?: boolean;
}

export interface Task {
  command: 'run' | 'detect' | 'ablate' | 'eval' | 'trials' | 'list' | 'report';
  options: Options;
}

export type WorkerMessage =
  StudyEvent | { type: 'output'; text: string } | { type: 'end'; exitCode: number; message?: string };

export const EXIT = { done: 0, bug: 1, userError: 2, interrupted: 130 } as const;
