import type {
  AblationEngine,
  Benchmark,
  CommandRecord,
  Control,
  DownloadProgress,
  Head,
  ModelAdapter,
  ModelOutline,
  ModelSettings,
  Plugin,
  Scorer,
  Side,
  StableTop,
} from '@locos/core';

export type StudyEvent =
  | ({ type: 'download' } & DownloadProgress)
  /** Before any work, from a short trial of the machine. Work that is already stored is not subtracted. */
  | { type: 'estimate'; bytes: number; seconds: number; advice?: string }
  /** While a scorer makes requests of its own for a trial, `probed` is the share of them that is done. */
  | {
      type: 'progress';
      stage: string;
      done: number;
      total: number;
      probed?: number;
      tokensPerSecond: number;
      secondsLeft: number;
    }
  | { type: 'note'; text: string };

/** Plugins' own options, by plugin name. */
export type OptionsByPlugin = Record<string, Record<string, unknown>>;

/** What an experiment sets for both its stages, and a stage may set for itself. */
export interface PromptShape {
  lengths?: number[];
  depths?: number[];
  maxNewTokens?: number;
  set?: OptionsByPlugin;
}

export interface ModelChoice extends Omit<ModelSettings, 'onDownload' | 'onNote'> {
  adapter: ModelAdapter;
  set?: OptionsByPlugin;
  onEvent?(event: StudyEvent): void;
}

/** What shapes the prompts. */
export interface PromptSettings extends ModelChoice, PromptShape {
  benchmark: Benchmark;
  data?: string;
  seed?: number;
  /** Scale lengths, outputs and k down to what the model can take, with a note, where they would be refused. */
  shrinkToFit?: boolean;
}

export interface DetectionSettings extends PromptShape {
  scorers: Scorer[];
  /** The names of those that are left out, and not refused, if the model cannot serve their taps. */
  optional?: string[];
  /** `forced` feeds in the gold answer, and every trial then counts. */
  answers?: 'generated' | 'forced';
  limit?: number;
  /** Stop short of `limit` once the first scorer's top heads have settled. */
  untilStable?: Partial<StableTop>;
}

/** For each k, the heads in the top k of both rankings, and those in the top k of only one. */
export interface ConsensusSettings {
  rankings: [string, string];
  ks: number[];
}

export interface AblationSettings {
  engine: AblationEngine;
  /** The study's own rankings to ablate, such as `locos` or `wu.niah`. By default, those of the same experiment. */
  rankings?: string[];
  /** Head-score files. They and the listed heads are each a ranking too. */
  files?: string[];
  listed?: Head[];
  consensus?: ConsensusSettings;
  /** Accept files that were made with other weights of the same shape. */
  foreignHeads?: boolean;
  ks?: number[];
  /** Search the first ranking's top heads, as many as the largest of `ks`, for a small set that halves the metric. */
  minimal?: boolean;
  /** Ablate every head but the chosen ones. */
  keep?: boolean;
  /** Without `ks`: give only the first ranking every default k. */
  brief?: boolean;
  controls?: readonly Control[];
  /** How many draws of each random control. */
  controlSeeds?: number;
  /** Prompts to calibrate on in place of the main experiment's detection side. */
  calibration?: { benchmark: Benchmark; data: string };
}

export interface EvaluationSettings extends PromptShape {
  limit?: number;
  /** Other needles than the held-out ones, to make choices on. */
  side?: Side;
  /** The metric that tests and analyses use. By default `accuracy`, or else the benchmark's first. */
  metric?: string;
  /** Whether to answer the prompts without their needles too, which shows what the model can guess. By default it is done. */
  withoutNeedle?: boolean;
  ablation?: AblationSettings;
}

export interface Experiment extends PromptShape {
  benchmark: Benchmark;
  data?: string;
  detection?: DetectionSettings;
  evaluation?: EvaluationSettings;
}

export interface StudySettings extends PromptSettings, Experiment {
  out: string;
  /** Further experiments on the same model, by name. They take only the seed and `set` from the main one. */
  experiments?: Record<string, Experiment>;
  /** Adds the plugin options that depend on the model. */
  completeOptions?(set: OptionsByPlugin, model: ModelOutline): OptionsByPlugin;
  /** For `run.json`. */
  command?: CommandRecord;
  signal?: AbortSignal;
}

export function mergeOptions(...layers: (OptionsByPlugin | undefined)[]): OptionsByPlugin {
  const merged = new Map<string, Record<string, unknown>>();
  for (const [name, options] of layers.flatMap((layer) => Object.entries(layer ?? {}))) {
    merged.set(name, { ...merged.get(name), ...options });
  }
  return Object.fromEntries(merged);
}

export function pluginsOf(study: StudySettings): Plugin[] {
  return listExperiments(study).flatMap(({ benchmark, detection, evaluation }) => [
    study.adapter,
    benchmark,
    ...(detection?.scorers ?? []),
    ...(evaluation?.ablation ? [evaluation.ablation.engine] : []),
  ]);
}

/** The main experiment has no name. */
export type NamedExperiment = Experiment & { name?: string };

export function listExperiments(study: StudySettings): NamedExperiment[] {
  return [
    { ...study, name: undefined },
    ...Object.entries(study.experiments ?? {}).map(([name, experiment]) => ({ ...experiment, name })),
  ];
}
