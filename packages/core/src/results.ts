import type { BenchmarkRole, Verdict } from './contracts/benchmark';
import type { Model, ModelShape } from './contracts/model';
import type { Head, HeadMatrix } from './heads';

/** The version of everything in an output folder. */
export const RESULT_FORMAT = 1;

/** The sets of heads that a ranking is held against. */
export const CONTROLS = ['bottom', 'random', 'layer-matched'] as const;
export type Control = (typeof CONTROLS)[number];

/** No plugin may take these names. Rows of results have them, `trials` names a file, and every object has the last. */
export const RESERVED_NAMES: readonly string[] = [
  'none',
  'no-needle',
  'listed',
  'minimal',
  ...CONTROLS,
  'trials',
  'constructor',
];

export const ROW_KINDS = ['unablated', 'no-needle', 'ranking', 'listed', 'minimal', 'consensus', 'control'] as const;
export type RowKind = (typeof ROW_KINDS)[number];

/** A mean with its 95% interval, which a single cluster cannot give. */
export interface Estimate {
  mean: number;
  low: number | null;
  high: number | null;
}

export interface TrialCounts {
  run: number;
  passed: number;
  failed: number;
}

export interface PassCell extends TrialCounts {
  length: number;
  depth: number;
}

/** When a detection may stop: once, with this confidence, `share` of its top k are those that all its trials would give. */
export interface StableTop {
  k: number;
  share: number;
  confidence: number;
}

/** The search for a minimal set. `before` and `after` are the metric on its own prompts, which flatter the set. */
export interface MinimalSearch {
  ranking: string;
  /** Empty if all the candidates together, which `after` is then about, did not halve the metric. */
  heads: string[];
  prompts: number;
  before: number;
  after: number;
  /** How many sets of heads were ablated. */
  tried: number;
}

/** Where the heads of an evaluation's rows came from. */
export interface RankingSource {
  /** The `heads` of its rows. */
  name: string;
  /** A fingerprint of its heads, best first. Rankings with one name and different orders are never mixed. */
  order: string;
  /** Whether it is the folder's own ranking of that name. */
  isOwn?: boolean;
  file?: string;
  /** The model that the file was made with, where that has other weights. */
  foreignModel?: string;
  /** Whether the heads were found on other needles than those evaluated; null where that is not known. */
  heldOut: boolean | null;
}

/** What detection and evaluation both record. */
export interface StageRecord {
  benchmark: string;
  role?: BenchmarkRole;
  /** Every resolved setting that shaped the stage. */
  settings: Record<string, unknown>;
  /** A fingerprint of the prompts and their answers. */
  data: string;
  trials: TrialCounts;
  /** The independent groups that the intervals rest on. */
  clusters: string[];
  /** The `choice` of a guess between the answer and its rivals, over the items that have rivals. */
  chance: number | null;
  /** The tokens of the longest prompt. */
  longest?: number;
  passRates: PassCell[];
  notes: string[];
}

export interface EvaluationRecord extends StageRecord {
  /** The metric that its tests and analyses use; `accuracy` if absent. */
  metric?: string;
  /** Names the prompts, their clusters and their judge. Rows can be paired only if this is the same. */
  fingerprint?: string;
  rankings?: RankingSource[];
  /** The `settings.ablation` of earlier commands whose rows are still here. */
  earlierAblations?: unknown[];
  /** Set where right answers mostly come in a form that makes the bare gold unlikely, so `goldLogProb` measures form. */
  goldIsUnlikely?: true;
  minimal?: MinimalSearch;
}

export interface DetectionRecord extends StageRecord {
  /** By name. `trials` is how many of those that passed it scored. */
  scorers: Record<string, { revision: number; options: unknown; terms?: readonly string[]; trials?: number }>;
  /** For a detection that could stop early. `planned` is how many trials it would otherwise run. */
  stable?: StableTop & { scorer: string; settled: boolean; planned: number };
}

export interface ExperimentRecord {
  detection?: DetectionRecord;
  evaluation?: EvaluationRecord;
}

/** The command that last wrote a folder, without the options that only concern the machine. */
export interface CommandRecord {
  name: string;
  /** By their names in camel case. */
  options: Record<string, unknown>;
  /** The config file that it read. */
  config?: { path: string; fingerprint: string };
}

/** The contents of `run.json`. Its own `detection` and `evaluation` are the main experiment, which has no name. */
export interface RunRecord extends ExperimentRecord {
  format: number;
  model: string;
  shape: ModelShape;
  fingerprints: Model['fingerprints'];
  device: string;
  precision: string;
  versions: Record<string, string>;
  command?: CommandRecord;
  /** Those of detection, if the last command ran it, and otherwise those of the unablated evaluation. */
  trials: TrialCounts;
  /** Further experiments, by name. */
  experiments?: Record<string, ExperimentRecord>;
}

/** Every experiment of a run, the main one first. */
export function experimentsOf(run: RunRecord): (ExperimentRecord & { name?: string })[] {
  const { detection, evaluation, experiments = {} } = run;
  return [{ detection, evaluation }, ...Object.entries(experiments).map(([name, record]) => ({ ...record, name }))];
}

/** What a scorer's scores are called: `wu` in the main experiment, `wu.niah` in the one named `niah`. */
export function rankingName(scorer: string, experiment?: string): string {
  return experiment === undefined ? scorer : `${scorer}.${experiment}`;
}

export interface HeadScore extends Head {
  score: number;
  interval?: readonly [low: number, high: number];
}

/** A two-sided test of a row's metric less another's, paired by trial and clustered by needle. */
export interface PairedTest {
  /** `none`, another ranking at the same k, or a control at the same k, averaged over its draws. */
  against: string;
  /** For a random control, how many draws there were. The test allows for their spread. */
  draws?: number;
  metric: string;
  difference: Estimate;
  p: number;
  /** By Holm's method, over the ks at which the row's ranking meets `against`. */
  pAdjusted: number;
}

/** A row of `ablation.json`. Each experiment's rows start with its `none`. */
export interface AblationRow {
  kind: RowKind;
  /** Absent in the main experiment. */
  experiment?: string;
  /** A ranking's or a control's name, `listed`, `minimal`, `none` or `no-needle`. */
  heads: string;
  k: number;
  /** Set where `k` counts KV groups of several query heads. */
  unit?: 'kv-group';
  seed?: number;
  /** For a set cut from two rankings' top heads, how many of each were taken. `k` is the size of the set. */
  top?: number;
  /** For a control, the ranking that it is matched to. */
  controlOf?: string;
  /** The chosen heads as a share of all the model's. */
  share: number;
  ablated: string[];
  /** Where all heads but these were ablated. `k` then counts these. */
  kept?: string[];
  mode: string;
  benchmark: string;
  n: number;
  /** The benchmark's metrics, `choice` over the items that have rivals, and `goldLogProb`. */
  metrics: Record<string, Estimate>;
  /** How many outputs got each verdict. */
  verdicts?: Record<Verdict, number>;
  /** The prompts with rivals that were answered rightly unablated and wrongly here, and `choice` on those. */
  broken?: { n: number; choice: Estimate };
  /** The same metrics less the unablated run's, paired by trial. */
  change: Record<string, Estimate>;
  /** Nats a token on a passage of plain prose. */
  fillerLoss: number;
  /** The metrics within each of the benchmark's groups, and the plain average of those means. */
  groups?: Record<string, Record<string, Estimate>>;
  macro?: Record<string, number>;
  /** For a ranking's or listed heads' row, where there are enough clusters. */
  tests?: PairedTest[];
}

/** What tells one row from another. */
export type RowLabels = Pick<AblationRow, 'experiment' | 'heads' | 'k' | 'seed' | 'top' | 'controlOf'>;

export function rowKey({ experiment, heads, k, seed, top, controlOf }: RowLabels): string {
  return JSON.stringify([experiment, heads, k, seed, top, controlOf]);
}

/** A line of `generations.jsonl`. Its row is the one with the same labels. */
export interface Generation extends RowLabels {
  id: string;
  cluster?: string;
  output: string;
  answer: string;
  verdict?: Verdict;
  /** The row's metrics, for this trial. */
  [metric: string]: string | number | undefined;
}

/** A line of a detection's list of trials. */
export interface TrialRecord {
  id: string;
  cluster: string;
  /** For a user's own trials, a fingerprint of the needle's words. */
  needle?: string;
  length: number;
  depth: number;
  answer: string;
  output: string;
  passed: boolean;
  /** Its place among the trials that passed. */
  row: number | null;
}

/** A ranking's scores on each trial that passed. */
export interface TrialScores {
  trials: TrialRecord[];
  /** One matrix for each of `trials`. */
  matrices: HeadMatrix[];
}

/** What an output folder stores. */
export interface StoredResults {
  run: RunRecord;
  /** By ranking name. */
  scores: Record<string, HeadScore[]>;
  trialScores: Record<string, TrialScores>;
  /**
   * The mean of what a scorer keeps beside its score, by ranking and then by term. Those of `locos` are `needle`,
   * `off-needle`, and `answer-size` and `other-size`: the summed magnitude of the contributions from the needle's tokens
   * that are the one being written, and from its others.
   */
  terms: Record<string, Record<string, HeadMatrix>>;
  rows: AblationRow[];
  generations: Generation[];
}
