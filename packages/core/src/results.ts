import type { Model, ModelShape } from './contracts/model';
import type { Head } from './heads';

/** The version of everything in an output folder. */
export const RESULT_FORMAT = 1;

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

/** What detection and evaluation both record. */
export interface StageRecord {
  benchmark: string;
  /** Every resolved setting that shaped the stage. */
  settings: Record<string, unknown>;
  /** A fingerprint of the prompts and their answers. */
  data: string;
  trials: TrialCounts;
  /** The independent groups that the intervals rest on. */
  clusters: string[];
  /** The accuracy of a guess among the answers that the context offers, where the benchmark names rivals. */
  chance: number | null;
  passRates: PassCell[];
  notes: string[];
}

export interface DetectionRecord extends StageRecord {
  /** By name, each with its revision and options. */
  scorers: Record<string, unknown>;
}

/** The contents of `run.json`. */
export interface RunRecord {
  format: number;
  model: string;
  shape: ModelShape;
  fingerprints: Model['fingerprints'];
  device: string;
  precision: string;
  versions: Record<string, string>;
  /** Those of detection, if the last command ran it, and otherwise those of the unablated evaluation. */
  trials: TrialCounts;
  detection?: DetectionRecord;
  evaluation?: StageRecord;
}

export interface HeadScore extends Head {
  score: number;
  interval?: readonly [low: number, high: number];
}

/** A row of `ablation.json`. */
export interface AblationRow {
  /** A ranking's or a control's name, `listed`, `none` or `no-needle`. */
  heads: string;
  k: number;
  seed?: number;
  /** For a control, the ranking that it is matched to. */
  controlOf?: string;
  /** k as a share of all the model's heads. */
  share: number;
  ablated: string[];
  mode: string;
  benchmark: string;
  n: number;
  /** The benchmark's metrics, and `goldLogProb`. */
  metrics: Record<string, Estimate>;
  /** The same metrics less the unablated run's, paired by trial. */
  change: Record<string, Estimate>;
  /** Nats a token on a passage of plain prose. */
  fillerLoss: number;
}

export interface StudyResults {
  run: RunRecord;
  /** By scorer. */
  scores: Record<string, HeadScore[]>;
  rows: AblationRow[];
}
