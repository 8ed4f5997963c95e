// A study as plain, read-only data. With the stored units it gives every result, so merging needs no model, data or plugin.

import type {
  Control,
  DetectionRecord,
  EvaluationRecord,
  Head,
  RankingSource,
  RunRecord,
  ScoreLayout,
  StageRecord,
  TrialRecord,
} from '@locos/core';
import type { Identity } from '../plugins/configure';
import type { ConsensusSettings } from '../settings';

export interface TrialFacts extends Readonly<Omit<TrialRecord, 'output' | 'passed' | 'row'>> {
  readonly group?: string;
  readonly cell?: { length: number; depth: number };
}

export interface StageManifest extends Pick<StageRecord, 'benchmark' | 'role' | 'settings' | 'chance' | 'notes'> {
  /** Names what, besides its unit and its scorer or condition, a stored result depends on. */
  readonly scope: string;
  readonly trials: TrialFacts[];
  /** `trials` are places in the list above. */
  readonly units: { digest: string; trials: number[] }[];
}

export interface ScorerManifest extends Identity, ScoreLayout {
  /** What its `prepare` returned. */
  readonly inputs?: string;
}

export interface DetectionManifest extends StageManifest, Pick<DetectionRecord, 'stable'> {
  readonly scorers: ScorerManifest[];
}

export interface SweepManifest {
  readonly mode: string;
  /** Names the engine and its calibration. */
  readonly scope: string;
  /** One without `heads` is a ranking of the study's own. */
  readonly rankings: {
    name: string;
    ks: number[];
    heads?: Head[];
    /** A file's KV groups, best first, in a sweep that goes by them. */
    groups?: Head[];
    origin?: Partial<Omit<RankingSource, 'name' | 'order'>>;
  }[];
  readonly consensus?: ConsensusSettings;
  readonly controls: { kinds: readonly Control[]; ks: number[]; seeds: number[] };
  readonly keep?: boolean;
  /** Whether k counts KV groups of several query heads, in every set but the listed one. */
  readonly byGroup?: boolean;
  /** Whether the unablated answers are computed with the ablated ones, from the same prefill. */
  readonly fromQuestion?: boolean;
  readonly minimal?: MinimalManifest;
}

/** The `settings.ablation` of an evaluation in `run.json`. */
export interface AblationRecord extends Pick<SweepManifest, 'consensus' | 'controls' | 'keep'> {
  readonly engine: Identity;
  readonly rankings: { name: string; ks: number[] }[];
  readonly files: { path: string; scores: string }[];
  readonly foreignHeads?: boolean;
  readonly minimal?: { among: number };
  readonly calibration: { prompts: number; data: string; file?: string };
}

export interface MinimalManifest {
  /** How many of the first ranking's heads are searched, and on what. */
  readonly among: number;
  readonly prompts: StageManifest;
  /** Whether the search, and the ranking that it starts from, saw none of the needles that are evaluated. */
  readonly heldOut: boolean | null;
  /** Absent until the search has run. */
  readonly found?: Head[];
}

export interface EvaluationManifest extends StageManifest, Pick<EvaluationRecord, 'minimal'> {
  readonly metric?: string;
  /** Whether the prompts are also answered without their needles. */
  readonly hasNeedles: boolean;
  readonly sweep?: SweepManifest;
}

export interface Manifest {
  readonly run: Omit<RunRecord, 'trials' | 'detection' | 'evaluation' | 'experiments'>;
  /** The main one first, with no name. */
  readonly experiments: { name?: string; detection?: DetectionManifest; evaluation?: EvaluationManifest }[];
  /** The files of the output folder that the study reads. */
  readonly inputs?: string[];
}

/** Whether the heads to ablate are known only once detection is complete. */
export function awaitsDetection({ experiments }: Manifest): boolean {
  return experiments.some(
    ({ evaluation: { sweep } = {} }) => sweep?.consensus || sweep?.rankings.some(({ heads }) => !heads),
  );
}
