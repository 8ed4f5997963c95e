import type { Control } from '@locos/ablation';
import {
  type AblationEngine,
  type Benchmark,
  CONTRACT_VERSION,
  type DownloadProgress,
  type Head,
  type ModelAdapter,
  type Plugin,
  type Scorer,
  UserError,
  validate,
} from '@locos/core';

export const DEFAULT_SEED = 42;

export type StudyEvent =
  | ({ type: 'download' } & DownloadProgress)
  /** Before any work, from a short trial of the machine. Work that is already stored is not subtracted. */
  | { type: 'estimate'; bytes: number; seconds: number }
  | { type: 'progress'; stage: string; done: number; total: number; tokensPerSecond: number; secondsLeft: number }
  | { type: 'note'; text: string };

/** What shapes the prompts. */
export interface PromptSettings {
  adapter: ModelAdapter;
  /** A hub id, optionally with `@revision`, or a folder. */
  model: string;
  benchmark: Benchmark;
  data?: string;
  lengths?: number[];
  depths?: number[];
  maxNewTokens?: number;
  seed?: number;
  /** Plugins' own options, by plugin name. */
  set?: Record<string, Record<string, unknown>>;
  threads?: number;
  /** In bytes. */
  memory?: number;
  onEvent?(event: StudyEvent): void;
}

export interface DetectionSettings {
  scorers: Scorer[];
  /** `forced` feeds in the gold answer, and every trial then counts. */
  answers?: 'generated' | 'forced';
  limit?: number;
}

export interface AblationSettings {
  engine: AblationEngine;
  /** Head-score files. They, the listed heads and the study's own scorers are each a ranking. */
  files?: string[];
  listed?: Head[];
  /** Accept files that were made with other weights of the same shape. */
  foreignHeads?: boolean;
  ks?: number[];
  /** Without `ks`: give only the first ranking every default k. */
  brief?: boolean;
  controls?: readonly Control[];
  /** How many draws of each random control. */
  controlSeeds?: number;
  /** Prompts to calibrate on in place of the detection side. */
  calibration?: { benchmark: Benchmark; data: string };
}

export interface EvaluationSettings {
  limit?: number;
  ablation?: AblationSettings;
}

export interface StudySettings extends PromptSettings {
  out: string;
  detection?: DetectionSettings;
  evaluation?: EvaluationSettings;
  signal?: AbortSignal;
}

/** A plugin with its checked options. */
export interface Configured<P extends Plugin> {
  plugin: P;
  options: unknown;
  /** What stored results are keyed by, and what `run.json` records. */
  identity: { name: string; revision: number; options: unknown };
}

export function configure<P extends Plugin>(plugin: P, { set }: Pick<PromptSettings, 'set'>): Configured<P> {
  const { name, revision, contract, kind } = plugin;
  if (contract !== CONTRACT_VERSION) {
    throw new UserError(
      `The ${kind} "${name}" is written for contract ${contract}, not ${CONTRACT_VERSION}. Update it.`,
    );
  }
  const options = validate(plugin.options, set?.[name] ?? {}, `The options of ${name} (see "locos list")`);
  return { plugin, options, identity: { name, revision, options } };
}

/** A mistyped name in `--set` would otherwise change nothing, silently. */
export function assertOptionsUsed({
  set = {},
  adapter,
  benchmark,
  detection,
  evaluation,
}: Omit<StudySettings, 'out'>): void {
  const used = [adapter, benchmark, ...(detection?.scorers ?? []), evaluation?.ablation?.engine].flatMap(
    (plugin) => plugin?.name ?? [],
  );
  const stray = Object.keys(set).find((name) => !used.includes(name));
  if (stray)
    throw new UserError(`--set names "${stray}", which this command does not use. It uses ${used.join(', ')}.`);
}
