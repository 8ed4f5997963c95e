// Every option of a study. The flags, the schema of a config file, the defaults and the manual's table are made from this.
// It imports nothing, so that the command's help starts quickly.

export interface OptionRow {
  /** Which commands take it. `config` has no flag. */
  group: 'model' | 'prompts' | 'out' | 'detection' | 'sweep' | 'heads' | 'preset' | 'side' | 'config';
  /** A `name` is read in lower case. `options` are plugins' own. */
  type: 'switch' | 'whole' | 'number' | 'name' | 'text' | 'options';
  /** What stands for its value in the help. In square brackets, the value may be left out. */
  value?: string;
  isList?: true;
  choices?: readonly string[];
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
    group: 'prompts',
    type: 'whole',
    isList: true,
    least: 1,
    value: '<list>',
    help: 'prompt lengths in tokens, as in 1000,2000',
    otherwise: "the benchmark's",
  },
  depths: {
    group: 'prompts',
    type: 'number',
    isList: true,
    least: 0,
    most: 100,
    value: '<list>',
    help: "the needle's depths from 0 to 100, as in 0,50,100",
    otherwise: "the benchmark's",
  },
  limit: {
    group: 'prompts',
    type: 'whole',
    least: 1,
    value: '<n>',
    help: 'the most trials to use on each side',
    otherwise: "the preset's or the benchmark's",
  },
  maxNewTokens: {
    group: 'prompts',
    type: 'whole',
    least: 1,
    value: '<n>',
    help: 'the longest output',
    otherwise: "the benchmark's, or more for a long gold answer",
  },
  set: {
    group: 'model',
    type: 'options',
    value: '<name.option=value>',
    help: 'a plugin\'s own option; see "locos list"',
  },
} as const satisfies Record<string, OptionRow>;

/** Those that each further experiment may set for itself. */
export const EXPERIMENT_OPTIONS = {
  benchmark: {
    group: 'prompts',
    type: 'name',
    value: '<name>',
    help: 'the prompts; see "locos list"',
    default: 'starter',
  },
  data: { group: 'prompts', type: 'text', value: '<path>', help: 'a local copy of the benchmark, or your own file' },
  ...STAGE_OPTIONS,
  scorer: {
    group: 'detection',
    type: 'name',
    isList: true,
    value: '<list>',
    help: 'head scorers; see "locos list"',
    default: ['locos', 'attention', 'wu'],
  },
  answers: {
    group: 'detection',
    type: 'name',
    choices: ['generated', 'forced'],
    value: '<how>',
    help: 'forced feeds in the gold answer, so every trial counts',
    default: 'generated',
  },
  untilStable: {
    group: 'detection',
    type: 'whole',
    least: 1,
    value: '[k]',
    help: "stop early once the first scorer's top k has settled",
    default: 20,
  },
  stableShare: {
    group: 'detection',
    type: 'number',
    least: 0,
    most: 1,
    value: '<x>',
    help: 'how much of that top must be right',
    default: 0.9,
  },
  stableConfidence: {
    group: 'detection',
    type: 'number',
    least: 0,
    most: 1,
    value: '<x>',
    help: 'how sure that must be',
    default: 0.95,
  },
  evalLimit: { group: 'preset', type: 'whole', least: 1, value: '<n>', help: 'the most evaluation prompts' },
  side: {
    group: 'side',
    type: 'name',
    choices: ['detection', 'evaluation', 'all'],
    value: '<name>',
    help: 'which needles',
    otherwise: "the command's own",
  },
  metric: {
    group: 'sweep',
    type: 'text',
    value: '<name>',
    help: 'the metric that the report opens with',
    otherwise: 'accuracy',
  },
  ablate: { group: 'config', type: 'name', isList: true, help: "the study's own rankings to ablate" },
  heads: {
    group: 'heads',
    type: 'text',
    isList: true,
    value: '<files>',
    help: 'head-score files; controls are matched to the first',
  },
  head: {
    group: 'heads',
    type: 'name',
    isList: true,
    value: '<list>',
    help: 'heads to ablate together, as in 12-3,14-0',
  },
  foreignHeads: { group: 'heads', type: 'switch', help: 'accept a file made with other weights of the same shape' },
  k: {
    group: 'sweep',
    type: 'whole',
    isList: true,
    least: 1,
    value: '<list>',
    help: 'how many top heads to ablate',
    default: [1, 5, 10, 20],
  },
  minimal: { group: 'sweep', type: 'switch', help: 'find a small set of the top heads that halves the metric' },
  keep: { group: 'sweep', type: 'switch', help: 'test whether the chosen heads suffice, by ablating all the others' },
  mode: {
    group: 'sweep',
    type: 'name',
    value: '<name>',
    help: 'how to ablate; see "locos list"',
    default: 'query-mean',
  },
  control: {
    group: 'sweep',
    type: 'name',
    isList: true,
    choices: ['bottom', 'random', 'layer-matched', 'none'],
    value: '<list>',
    help: 'other heads to ablate for comparison',
    otherwise: 'all',
  },
  controlSeeds: {
    group: 'sweep',
    type: 'whole',
    least: 1,
    most: 1000,
    value: '<n>',
    help: 'draws of each random control; the quick preset has 8',
    default: 3,
  },
  calibration: {
    group: 'sweep',
    type: 'text',
    value: '<file>',
    help: 'a file of trials to take means from',
    otherwise: 'the detection side',
  },
} as const satisfies Record<string, OptionRow>;

export const OPTIONS = {
  model: {
    group: 'model',
    type: 'text',
    value: '<id|dir>',
    help: 'a hub id, optionally with @revision, or a folder',
    default: 'allenai/OLMo-2-0425-1B-Instruct',
  },
  adapter: { group: 'model', type: 'name', value: '<name>', help: 'what runs the model', default: 'auto' },
  device: {
    group: 'model',
    type: 'name',
    value: '<name>',
    help: 'cpu, webgpu, cuda or cuda:N; cuda:0,cuda:1 shares a study',
    default: 'auto',
  },
  precision: {
    group: 'model',
    type: 'name',
    choices: ['fp32', 'bf16'],
    value: '<name>',
    help: 'of the weights and the cache',
    otherwise: "the device's own",
  },
  threads: {
    group: 'model',
    type: 'whole',
    least: 1,
    most: 1024,
    value: '<n>',
    help: 'CPU threads',
    otherwise: 'all cores',
  },
  memory: {
    group: 'model',
    type: 'number',
    least: 0.001,
    value: '<gb>',
    help: 'the most memory to plan for',
    otherwise: '85% of the machine, or all of a card',
  },
  ...EXPERIMENT_OPTIONS,
  seed: {
    group: 'prompts',
    type: 'whole',
    least: 0,
    value: '<n>',
    help: 'for the order of trials, sampling and random controls',
    default: 42,
  },
  out: { group: 'out', type: 'text', value: '<dir>', help: 'the output folder', otherwise: 'results/MODEL-BENCHMARK' },
  preset: {
    group: 'preset',
    type: 'name',
    choices: ['quick', 'paper'],
    value: '<name>',
    help: "quick takes minutes; paper is all the paper's experiments",
    default: 'quick',
  },
  only: {
    group: 'preset',
    type: 'name',
    isList: true,
    value: '<list>',
    help: 'the further experiments to run beside the main one, or main for none',
  },
} as const satisfies Record<string, OptionRow>;
