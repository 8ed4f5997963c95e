import { AblationEngine, Benchmark, CommandRecord, Control, DownloadProgress, Head, ModelAdapter, ModelHandle, ModelOutline, ModelSettings, Scorer, Side, StableTop, StudyResults } from "@locos/core";
import { Study } from "@locos/report";
declare const EXPERIMENT_OPTIONS: {
  readonly lengths: {
    readonly type: 'whole';
    readonly isList: true;
    readonly help: 'prompt lengths in tokens, as in 1000,2000';
    readonly otherwise: "the benchmark's";
  };
  readonly depths: {
    readonly type: 'number';
    readonly isList: true;
    readonly most: 100;
    readonly help: "the needle's depths from 0 to 100, as in 0,50,100";
    readonly otherwise: "the benchmark's";
  };
  readonly limit: {
    readonly type: 'whole';
    readonly help: 'the most trials to use on each side';
    readonly otherwise: "the preset's or the benchmark's";
  };
  readonly maxNewTokens: {
    readonly type: 'whole';
    readonly help: 'the longest output';
    readonly otherwise: "the benchmark's, or more for a long gold answer";
  };
  readonly set: {
    readonly type: 'options';
    readonly value: '<name.option=value>';
    readonly help: 'a plugin\'s own option; see "locos list"';
  };
  readonly benchmark: {
    readonly type: 'name';
    readonly help: 'the prompts; see "locos list"';
    readonly default: 'starter';
  };
  readonly data: {
    readonly type: 'text';
    readonly value: '<path>';
    readonly help: 'a local copy of the benchmark, or your own file';
  };
  readonly scorer: {
    readonly type: 'name';
    readonly isList: true;
    readonly help: 'head scorers, from "locos list"; the quick preset adds gradient';
    readonly default: readonly ["locos", "attention", "wu"];
  };
  readonly answers: {
    readonly type: 'name';
    readonly choices: readonly ["generated", "forced"];
    readonly value: '<how>';
    readonly help: 'forced feeds in the gold answer, so every trial counts';
    readonly default: 'generated';
  };
  readonly untilStable: {
    readonly type: 'whole';
    readonly value: '[k]';
    readonly help: "stop early once the first scorer's top k has settled";
    readonly default: 20;
  };
  readonly stableShare: {
    readonly type: 'number';
    readonly most: 1;
    readonly help: 'how much of that top must be right';
    readonly default: 0.9;
  };
  readonly stableConfidence: {
    readonly type: 'number';
    readonly most: 1;
    readonly help: 'how sure that must be';
    readonly default: 0.95;
  };
  readonly evalLimit: {
    readonly type: 'whole';
    readonly help: 'the most evaluation prompts';
  };
  readonly side: {
    readonly type: 'name';
    readonly choices: readonly ["detection", "evaluation", "all"];
    readonly help: 'which needles';
    readonly otherwise: "the command's own";
  };
  readonly metric: {
    readonly type: 'text';
    readonly value: '<name>';
    readonly help: 'the metric that the report opens with';
    readonly otherwise: 'accuracy';
  };
  readonly ablate: {
    readonly type: 'name';
    readonly isList: true;
    readonly help: "the study's own rankings to ablate";
  };
  readonly heads: {
    readonly type: 'text';
    readonly isList: true;
    readonly value: '<files>';
    readonly help: 'head-score files; controls are matched to the first';
  };
  readonly head: {
    readonly type: 'name';
    readonly isList: true;
    readonly help: 'heads to ablate together, as in 12-3,14-0';
  };
  readonly foreignHeads: {
    readonly type: 'switch';
    readonly help: 'accept a file made with other weights of the same shape';
  };
  readonly k: {
    readonly type: 'whole';
    readonly isList: true;
    readonly help: 'how many top heads to ablate';
    readonly default: readonly [1, 5, 10, 20];
  };
  readonly minimal: {
    readonly type: 'switch';
    readonly help: 'find a small set of the top heads that halves the metric';
  };
  readonly keep: {
    readonly type: 'switch';
    readonly help: 'test whether the chosen heads suffice, by ablating all the others';
  };
  readonly mode: {
    readonly type: 'name';
    readonly help: 'how to ablate; see "locos list"';
    readonly default: 'query-mean';
  };
  readonly control: {
    readonly type: 'name';
    readonly isList: true;
    readonly choices: readonly ["bottom", "random", "layer-matched", "none"];
    readonly help: 'other heads to ablate for comparison';
    readonly otherwise: 'all';
  };
  readonly controlSeeds: {
    readonly type: 'whole';
    readonly most: 1000;
    readonly help: 'draws of each random control; the quick preset has 8';
    readonly default: 3;
  };
  readonly calibration: {
    readonly type: 'text';
    readonly value: '<file>';
    readonly help: 'a file of trials to take means from';
    readonly otherwise: 'the detection side';
  };
};
declare const OPTIONS: {
  readonly lengths: {
    readonly type: 'whole';
    readonly isList: true;
    readonly help: 'prompt lengths in tokens, as in 1000,2000';
    readonly otherwise: "the benchmark's";
  };
  readonly depths: {
    readonly type: 'number';
    readonly isList: true;
    readonly most: 100;
    readonly help: "the needle's depths from 0 to 100, as in 0,50,100";
    readonly otherwise: "the benchmark's";
  };
  readonly limit: {
    readonly type: 'whole';
    readonly help: 'the most trials to use on each side';
    readonly otherwise: "the preset's or the benchmark's";
  };
  readonly maxNewTokens: {
    readonly type: 'whole';
    readonly help: 'the longest output';
    readonly otherwise: "the benchmark's, or more for a long gold answer";
  };
  readonly set: {
    readonly type: 'options';
    readonly value: '<name.option=value>';
    readonly help: 'a plugin\'s own option; see "locos list"';
  };
  readonly benchmark: {
    readonly type: 'name';
    readonly help: 'the prompts; see "locos list"';
    readonly default: 'starter';
  };
  readonly data: {
    readonly type: 'text';
    readonly value: '<path>';
    readonly help: 'a local copy of the benchmark, or your own file';
  };
  readonly scorer: {
    readonly type: 'name';
    readonly isList: true;
    readonly help: 'head scorers, from "locos list"; the quick preset adds gradient';
    readonly default: readonly ["locos", "attention", "wu"];
  };
  readonly answers: {
    readonly type: 'name';
    readonly choices: readonly ["generated", "forced"];
    readonly value: '<how>';
    readonly help: 'forced feeds in the gold answer, so every trial counts';
    readonly default: 'generated';
  };
  readonly untilStable: {
    readonly type: 'whole';
    readonly value: '[k]';
    readonly help: "stop early once the first scorer's top k has settled";
    readonly default: 20;
  };
  readonly stableShare: {
    readonly type: 'number';
    readonly most: 1;
    readonly help: 'how much of that top must be right';
    readonly default: 0.9;
  };
  readonly stableConfidence: {
    readonly type: 'number';
    readonly most: 1;
    readonly help: 'how sure that must be';
    readonly default: 0.95;
  };
  readonly evalLimit: {
    readonly type: 'whole';
    readonly help: 'the most evaluation prompts';
  };
  readonly side: {
    readonly type: 'name';
    readonly choices: readonly ["detection", "evaluation", "all"];
    readonly help: 'which needles';
    readonly otherwise: "the command's own";
  };
  readonly metric: {
    readonly type: 'text';
    readonly value: '<name>';
    readonly help: 'the metric that the report opens with';
    readonly otherwise: 'accuracy';
  };
  readonly ablate: {
    readonly type: 'name';
    readonly isList: true;
    readonly help: "the study's own rankings to ablate";
  };
  readonly heads: {
    readonly type: 'text';
    readonly isList: true;
    readonly value: '<files>';
    readonly help: 'head-score files; controls are matched to the first';
  };
  readonly head: {
    readonly type: 'name';
    readonly isList: true;
    readonly help: 'heads to ablate together, as in 12-3,14-0';
  };
  readonly foreignHeads: {
    readonly type: 'switch';
    readonly help: 'accept a file made with other weights of the same shape';
  };
  readonly k: {
    readonly type: 'whole';
    readonly isList: true;
    readonly help: 'how many top heads to ablate';
    readonly default: readonly [1, 5, 10, 20];
  };
  readonly minimal: {
    readonly type: 'switch';
    readonly help: 'find a small set of the top heads that halves the metric';
  };
  readonly keep: {
    readonly type: 'switch';
    readonly help: 'test whether the chosen heads suffice, by ablating all the others';
  };
  readonly mode: {
    readonly type: 'name';
    readonly help: 'how to ablate; see "locos list"';
    readonly default: 'query-mean';
  };
  readonly control: {
    readonly type: 'name';
    readonly isList: true;
    readonly choices: readonly ["bottom", "random", "layer-matched", "none"];
    readonly help: 'other heads to ablate for comparison';
    readonly otherwise: 'all';
  };
  readonly controlSeeds: {
    readonly type: 'whole';
    readonly most: 1000;
    readonly help: 'draws of each random control; the quick preset has 8';
    readonly default: 3;
  };
  readonly calibration: {
    readonly type: 'text';
    readonly value: '<file>';
    readonly help: 'a file of trials to take means from';
    readonly otherwise: 'the detection side';
  };
  readonly model: {
    readonly type: 'text';
    readonly value: '<id|dir>';
    readonly help: 'a hub id, optionally with @revision, or a folder';
    readonly default: 'allenai/OLMo-2-0425-1B-Instruct';
  };
  readonly adapter: {
    readonly type: 'name';
    readonly help: 'what runs the model';
    readonly default: 'auto';
  };
  readonly device: {
    readonly type: 'name';
    readonly help: 'cpu, webgpu, cuda or cuda:N; cuda:0,cuda:1 shares a study';
    readonly default: 'auto';
  };
  readonly precision: {
    readonly type: 'name';
    readonly choices: readonly ["fp32", "bf16"];
    readonly help: 'of the weights and the cache';
    readonly otherwise: "the device's own";
  };
  readonly threads: {
    readonly type: 'whole';
    readonly most: 1024;
    readonly help: 'CPU threads';
    readonly otherwise: 'all cores';
  };
  readonly memory: {
    readonly type: 'number';
    readonly least: 0.001;
    readonly value: '<gb>';
    readonly help: 'the most memory to plan for';
    readonly otherwise: '85% of the machine, or all of a card';
  };
  readonly seed: {
    readonly type: 'whole';
    readonly least: 0;
    readonly help: 'for the order of trials, sampling and random controls';
    readonly default: 42;
  };
  readonly out: {
    readonly type: 'text';
    readonly value: '<dir>';
    readonly help: 'the output folder';
    readonly otherwise: 'results/MODEL-BENCHMARK';
  };
  readonly preset: {
    readonly type: 'name';
    readonly choices: readonly ["quick", "paper"];
    readonly help: "quick takes minutes; paper is all the paper's experiments";
    readonly default: 'quick';
  };
  readonly only: {
    readonly type: 'name';
    readonly isList: true;
    readonly help: 'the further experiments to run beside the main one, or main for none';
  };
};
declare const STAGE_OPTIONS: {
  readonly lengths: {
    readonly type: 'whole';
    readonly isList: true;
    readonly help: 'prompt lengths in tokens, as in 1000,2000';
    readonly otherwise: "the benchmark's";
  };
  readonly depths: {
    readonly type: 'number';
    readonly isList: true;
    readonly most: 100;
    readonly help: "the needle's depths from 0 to 100, as in 0,50,100";
    readonly otherwise: "the benchmark's";
  };
  readonly limit: {
    readonly type: 'whole';
    readonly help: 'the most trials to use on each side';
    readonly otherwise: "the preset's or the benchmark's";
  };
  readonly maxNewTokens: {
    readonly type: 'whole';
    readonly help: 'the longest output';
    readonly otherwise: "the benchmark's, or more for a long gold answer";
  };
  readonly set: {
    readonly type: 'options';
    readonly value: '<name.option=value>';
    readonly help: 'a plugin\'s own option; see "locos list"';
  };
};
declare function listTrials(settings: PromptSettings & {
  side?: Side;
  limit?: number;
}): AsyncGenerator<object>;
declare function mergeShards(settings: Pick<StudySettings, 'out' | 'onEvent'> & {
  plan?: string;
}): Promise<Round & {
  count: number;
  results: StudyResults;
}>;
declare function openModel(settings: ModelChoice): Promise<ModelHandle>;
declare function readResults(out: string): Promise<StudyResults>;
declare function resolveConfig(given: StudyConfig, plugins: PluginLists, part?: StudyPart): StudySettings;
declare function runShard(settings: StudySettings, shard: Shard): Promise<Round>;
declare function runStudy(settings: StudySettings): Promise<StudyResults>;
declare function writeComparison(folders: string[], out: string, { onEvent }?: Listener): Promise<Study[]>;
declare function writeReport(out: string, { onEvent }?: Listener): Promise<StudyResults>;
interface AblationSettings {
  engine: AblationEngine;
  rankings?: string[];
  files?: string[];
  listed?: Head[];
  consensus?: ConsensusSettings;
  foreignHeads?: boolean;
  ks?: number[];
  minimal?: boolean;
  keep?: boolean;
  brief?: boolean;
  controls?: readonly Control[];
  controlSeeds?: number;
  calibration?: {
    benchmark: Benchmark;
    data: string;
  };
}
interface ConsensusSettings {
  rankings: [string, string];
  ks: number[];
}
interface DetectionSettings extends PromptShape {
  scorers: Scorer[];
  optional?: string[];
  answers?: 'generated' | 'forced';
  limit?: number;
  untilStable?: Partial<StableTop>;
}
interface EvaluationSettings extends PromptShape {
  limit?: number;
  side?: Side;
  metric?: string;
  withoutNeedle?: boolean;
  ablation?: AblationSettings;
}
interface Experiment extends PromptShape {
  benchmark: Benchmark;
  data?: string;
  detection?: DetectionSettings;
  evaluation?: EvaluationSettings;
}
interface ExperimentConfig extends Values<typeof EXPERIMENT_OPTIONS> {
  evaluation?: Values<typeof STAGE_OPTIONS>;
  consensus?: {
    rankings: [string, string];
    k: number[];
  };
}
interface ModelChoice extends Omit<ModelSettings, 'onDownload' | 'onNote'> {
  adapter: ModelAdapter;
  set?: OptionsByPlugin;
  onEvent?(event: StudyEvent): void;
}
interface OptionRow {
  type: 'switch' | 'whole' | 'number' | 'name' | 'text' | 'options';
  value?: string;
  isList?: true;
  choices?: readonly string[];
  least?: number;
  most?: number;
  help: string;
  default?: string | number | readonly (string | number)[];
  otherwise?: string;
}
interface PluginLists {
  adapters: readonly ModelAdapter[];
  scorers: readonly Scorer[];
  engines: readonly AblationEngine[];
  benchmarks: readonly Benchmark[];
}
interface PromptSettings extends ModelChoice, PromptShape {
  benchmark: Benchmark;
  data?: string;
  seed?: number;
  shrinkToFit?: boolean;
}
interface PromptShape {
  lengths?: number[];
  depths?: number[];
  maxNewTokens?: number;
  set?: OptionsByPlugin;
}
interface Round {
  plan: string;
  round: number;
  rounds: number;
}
interface Scalars {
  switch: boolean;
  whole: number;
  number: number;
  name: string;
  text: string;
  options: OptionsByPlugin;
}
interface Shard {
  index: number;
  count: number;
}
interface StudyConfig extends ExperimentConfig, Values<typeof OPTIONS> {
  experiments?: Record<string, ExperimentConfig>;
}
interface StudySettings extends PromptSettings, Experiment {
  out: string;
  experiments?: Record<string, Experiment>;
  completeOptions?(set: OptionsByPlugin, model: ModelOutline): OptionsByPlugin;
  command?: CommandRecord;
  signal?: AbortSignal;
}
type Destination = Pick<StudySettings, 'out' | 'onEvent'>;
type Listener = Pick<Destination, 'onEvent'>;
type OptionsByPlugin = Record<string, Record<string, unknown>>;
type Scalar<Row extends OptionRow> = Row['choices'] extends readonly (infer Choice)[] ? Choice : Scalars[Row['type']];
type StudyEvent = ({
  type: 'download';
} & DownloadProgress) |
{
  type: 'estimate';
  bytes: number;
  seconds: number;
  advice?: string;
} |
{
  type: 'progress';
  stage: string;
  done: number;
  total: number;
  probed?: number;
  tokensPerSecond: number;
  secondsLeft: number;
} | {
  type: 'note';
  text: string;
};
type StudyPart = 'run' | 'detect' | 'ablate' | 'eval';
type Value<Row extends OptionRow> = Row['isList'] extends true ? Scalar<Row>[] : Scalar<Row> | (Row['value'] extends `[${string}]` ? boolean : never);
type Values<Table extends Record<string, OptionRow>> = { -readonly [Name in keyof Table]?: Value<Table[Name]>; };
export {
  AblationSettings,
  ConsensusSettings,
  DetectionSettings,
  EvaluationSettings,
  Experiment,
  ExperimentConfig,
  ModelChoice,
  OptionsByPlugin,
  PluginLists,
  PromptSettings,
  PromptShape,
  Round,
  Shard,
  StudyConfig,
  StudyEvent,
  StudyPart,
  StudySettings,
  listTrials,
  mergeShards,
  openModel,
  readResults,
  resolveConfig,
  runShard,
  runStudy,
  writeComparison,
  writeReport,
};
