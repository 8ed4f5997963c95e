// A study as plain data. With the stored units it gives every result, so merging needs no model, data or plugin.
import type { Controls } from '@locos/ablation';
import type {
  DetectionRecord,
  EvaluationRecord,
  Head,
  RankingSource,
  RunRecord,
  ScoreLayout,
  StageRecord,
} from '@locos/core';
import type { Identity } from '../plugins/configure';
import type { ConsensusSettings } from '../settings';

export interface TrialFacts {
  id: string;
  cluster: string;
  /** For a user's own trials, a fingerprint of the needle's words. */
  needle?: string;
  group?: string;
  length: number;
  depth: number;
  cell?: { length: number; depth: number };
  answer: string;
}

export interface StageOutline extends Pick<StageRecord, 'benchmark' | 'role' | 'settings' | 'chance' | 'notes'> {
  /** Names what, besides its unit and its scorer or treatment, a stored result depends on. */
  scope: string;
  trials: TrialFacts[];
  /** `trials` are places in the list above. */
  units: { digest: string; trials: number[] }[];
}

export interface ScorerOutline extends Identity, ScoreLayout {
  /** What its `prepare` returned. */
  inputs?: string;
}

export interface DetectionOutline extends StageOutline, Pick<DetectionRecord, 'stable'> {
  scorers: ScorerOutline[];
}

export interface SweepOutline {
  mode: string;
  /** Names the engine and its calibration. */
  scope: string;
  /** One without `heads` is a ranking of the study's own. */
  rankings: { name: string; ks: number[]; heads?: Head[]; origin?: Partial<Omit<RankingSource, 'name' | 'order'>> }[];
  consensus?: ConsensusSettings;
  controls: Controls;
  keep?: boolean;
  minimal?: MinimalOutline;
}

/** The `settings.ablation` of an evaluation in `run.json`. */
export interface AblationRecord extends Pick<SweepOutline, 'consensus' | 'controls' | 'keep'> {
  engine: Identity;
  rankings: { name: string; ks: number[] }[];
  files: { path: string; scores: string }[];
  foreignHeads?: boolean;
  minimal?: { among: number };
  calibration: { prompts: number; data: string; file?: string };
}

export interface MinimalOutline {
  /** How many of the first ranking's heads are searched, and on what. */
  among: number;
  prompts: StageOutline;
  /** Whether the search, and the ranking that it starts from, saw none of the needles that are evaluated. */
  heldOut: boolean | null;
  /** Set by the search. */
  found?: Head[];
}

export interface EvaluationOutline extends StageOutline, Pick<EvaluationRecord, 'minimal'> {
  metric?: string;
  hasNeedles: boolean;
  sweep?: SweepOutline;
}

export interface Manifest {
  run: Omit<RunRecord, 'trials' | 'detection' | 'evaluation' | 'experiments'>;
  /** The main one first, with no name. */
  experiments: { name?: string; detection?: DetectionOutline; evaluation?: EvaluationOutline }[];
  /** The files of the output folder that the study reads. */
  inputs?: string[];
}

/** Whether the heads to ablate are known only once detection is complete. */
export function awaitsDetection({ experiments }: Manifest): boolean {
  return experiments.some(
    ({ evaluation: { sweep } = {} }) => sweep?.consensus || sweep?.rankings.some(({ heads }) => !heads),
  );
}
