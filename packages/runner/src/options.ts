// Every option of a study. The flags, the schema of a config file, the defaults and the manual's table are made from this.
// It imports nothing, so that the command's help starts quickly.

export interface OptionRow {
  /** A `name` is read in lower case. `options` are plugins' own. */
  type: 'switch' | 'whole' | 'number' | 'name' | 'text' | 'options';
  /** What stands for its value in the help, if not the usual for its type. In square brackets, the value may be left out. */
  value?: string;
  isList?: true;
  choices?: readonly string[];
  /** Without it, 1 for a whole number and 0 for any other. */
  least?: number;
  most?: number;
  help: string;
  default?: string | number | readonly (string | number)[];
  /** The default in words, where it is not one value. */
  otherwise?: string;
}

/** Those that a stage may also set for itself, under `evaluation`. */
export const STAGE_OPTIONS = {
  lengths: {
    type: 'whole',
    isList: true,
    help: 'prompt lengths in tokens, as in 1000,2000',
    otherwise: "the benchmark's",
  },
  depths: {
    type: 'number',
    isList: true,
    most: 100,
    help: "the needle's depths from 0 to 100, as in 0,50,100",
    otherwise: "the benchmark's",
  },
  limit: { type: 'whole', help: 'the most trials to use on each side', otherwise: "the preset's or the benchmark's" },
  maxNewTokens: {
    type: 'whole',
    help: 'the longest output',
    otherwise: "the benchmark's, or more for a long gold answer",
  },
  set: { type: 'options', value: '<name.option=value>', help: 'a plugin\'s own option; see "locos list"' },
} as const satisfies Record<string, OptionRow>;

/** Those that each further experiment may set for itself. */
export const EXPERIMENT_OPTIONS = {
  benchmark: { type: 'name', help: 'the prompts; see "locos list"', default: 'starter' },
  data: { type: 'text', value: '<path>', help: 'a local copy of the benchmark, or your own file' },
  ...STAGE_OPTIONS,
  scorer: {
    type: 'name',
    isList: true,
    help: 'head scorers, from "locos list"; the quick preset adds gradient',
    default: ['locos', 'attention', 'wu'],
  },
  answers: {
    type: 'name',
    choices: ['generated', 'forced'],
    value: '<how>',
    help: 'forced feeds in the gold answer, so every trial counts',
    default: 'generated',
  },
  untilStable: {
    type: 'whole',
    value: '[k]',
    help: "stop early once the first scorer's top k has settled",
    default: 20,
  },
  stableShare: { type: 'number', most: 1, help: 'how much of that top must be right', default: 0.9 },
  stableConfidence: { type: 'number', most: 1, help: 'how sure that must be', default: 0.95 },
  evalLimit: { type: 'whole', help: 'the most evaluation prompts' },
  side: {
    type: 'name',
    choices: ['detection', 'evaluation', 'all'],
    help: 'which needles',
    otherwise: "the command's own",
  },
  metric: { type: 'text', value: '<name>', help: 'the metric that the report opens with', otherwise: 'accuracy' },
  ablate: { type: 'name', isList: true, help: "the study's own rankings to ablate" },
  heads: { type: 'text', isList: true, value: '<files>', help: 'head-score files; controls are matched to the first' },
  head: { type: 'name', isList: true, help: 'heads to ablate together, as in 12-3,14-0' },
  foreignHeads: { type: 'switch', help: 'accept a file made with other weights of the same shape' },
  k: { type: 'whole', isList: true, help: 'how many top heads to ablate', default: [1, 5, 10, 20] },
  minimal: { type: 'switch', help: 'find a small set of the top heads that halves the metric' },
  keep: { type: 'switch', help: 'test whether the chosen heads suffice, by ablating all the others' },
  mode: { type: 'name', help: 'how to ablate; see "locos list"', default: 'query-mean' },
  control: {
    type: 'name',
    isList: true,
    choices: ['bottom', 'random', 'layer-matched', 'none'],
    help: 'other heads to ablate for comparison',
    otherwise: 'all',
  },
  controlSeeds: { type: 'whole', most: 1000, help: 'draws of each random control; the quick preset has 8', default: 3 },
  calibration: {
    type: 'text',
    value: '<file>',
    help: 'a file of trials to take means from',
    otherwise: 'the detection side',
  },
} as const satisfies Record<string, OptionRow>;

export const OPTIONS = {
  model: {
    type: 'text',
    value: '<id|dir>',
    help: 'a hub id, optionally with @revision, or a folder',
    default: 'allenai/OLMo-2-0425-1B-Instruct',
  },
  adapter: { type: 'name', help: 'what runs the model', default: 'auto' },
  device: { type: 'name', help: 'cpu, webgpu, cuda or cuda:N; cuda:0,cuda:1 shares a study', default: 'auto' },
  precision: {
    type: 'name',
    choices: ['fp32', 'bf16'],
    help: 'of the weights and the cache',
    otherwise: "the device's own",
  },
  threads: { type: 'whole', most: 1024, help: 'CPU threads', otherwise: 'all cores' },
  memory: {
    type: 'number',
    least: 0.001,
    value: '<gb>',
    help: 'the most memory to plan for',
    otherwise: '85% of the machine, or all of a card',
  },
  ...EXPERIMENT_OPTIONS,
  seed: { type: 'whole', least: 0, help: 'for the order of trials, sampling and random controls', default: 42 },
  out: { type: 'text', value: '<dir>', help: 'the output folder', otherwise: 'results/MODEL-BENCHMARK' },
  preset: {
    type: 'name',
    choices: ['quick', 'paper'],
    help: "quick takes minutes; paper is all the paper's experiments",
    default: 'quick',
  },
  only: { type: 'name', isList: true, help: 'the further experiments to run beside the main one, or main for none' },
} as const satisfies Record<string, OptionRow>;

/** The flags that commands take together, in the order of their help. An option in no group has no flag. */
export const GROUPS = {
  model: ['model', 'adapter', 'device', 'precision', 'threads', 'memory', 'set'],
  prompts: ['benchmark', 'data', 'lengths', 'depths', 'limit', 'maxNewTokens', 'seed'],
  detection: ['scorer', 'answers', 'untilStable', 'stableShare', 'stableConfidence'],
  preset: ['evalLimit', 'preset', 'only'],
  side: ['side'],
  sweep: ['metric', 'k', 'minimal', 'keep', 'mode', 'control', 'controlSeeds', 'calibration'],
  heads: ['heads', 'head', 'foreignHeads'],
  out: ['out'],
} satisfies Record<string, (keyof typeof OPTIONS)[]>;
