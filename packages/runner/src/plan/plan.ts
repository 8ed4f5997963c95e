// A study with its prompts built and its settings checked. None of it needs the model's weights.

import type { AblationEngine, Scorer, StableTop } from '@locos/core';
import type { HeadFile } from '@locos/heads';
import type {
  DetectionManifest,
  EvaluationManifest,
  Manifest,
  StageManifest,
  SweepManifest,
} from '../manifest/manifest';
import type { Configured } from '../plugins/configure';
import type { TrialSet } from './trial-set';
import type { Unit } from './units';

/** The prompts of one stage, in units of work. */
export interface Prompts {
  /** The name of a further experiment. The main one has none. */
  experiment?: string;
  set: TrialSet;
  units: Unit[];
}

export interface PlannedDetection extends Prompts {
  scorers: Configured<Scorer>[];
  answers: 'generated' | 'forced';
  stable?: StablePlan;
}

/** When a detection that may stop early looks at its top heads. */
export interface StablePlan {
  goal: StableTop;
  /** The draw that each trial is in. */
  draws: number[];
  /** How many draws and units are done at each look. The last is the whole detection. */
  looks: { draws: number; units: number }[];
}

/** Which heads a sweep ablates. */
export interface HeadChoice extends Pick<SweepManifest, 'rankings' | 'consensus' | 'controls' | 'keep' | 'byGroup'> {
  /** How many heads the search for a minimal set starts from. */
  among?: number;
  /** Each with the name of its ranking. */
  files: { name: string; path: string; file: HeadFile }[];
  notes: string[];
}

/** The prompts that means are taken on. They are grouped and fed as a detection would, so that one can give the means. */
export interface Calibration extends Pick<PlannedDetection, 'units' | 'answers'> {
  site: 'q' | 'z';
}

export interface PlannedSweep extends HeadChoice {
  engine: Configured<AblationEngine>;
  calibration?: Calibration;
  calibrationFile?: string;
  foreignHeads?: boolean;
  /** The prompts that a minimal set is searched for on. */
  search?: Prompts;
}

export interface PlannedEvaluation extends Prompts {
  metric: string;
  withoutNeedle?: boolean;
  sweep?: PlannedSweep;
}

export interface StudyPlan {
  /** The main experiment, which is undefined, and then the further ones. */
  experiments: (string | undefined)[];
  detections: PlannedDetection[];
  evaluations: PlannedEvaluation[];
  /** The files of the output folder that the study reads. */
  inputs: string[];
}

/** Prompts together with the data that describes them. */
export type Described<Planned = Prompts, Part = StageManifest> = Planned & { manifest: Part };
export type Detection = Described<PlannedDetection, DetectionManifest>;
export type Evaluation = Described<PlannedEvaluation, EvaluationManifest>;

/** A plan for a model that is loaded. It is never changed: a search returns another. */
export interface Study extends StudyPlan {
  run: Manifest['run'];
  detections: Detection[];
  evaluations: Evaluation[];
}

export function manifestOf({ run, experiments, detections, evaluations, inputs }: Study): Manifest {
  return {
    run,
    experiments: experiments.map((name) => ({
      name,
      detection: detections.find(({ experiment }) => experiment === name)?.manifest,
      evaluation: evaluations.find(({ experiment }) => experiment === name)?.manifest,
    })),
    inputs,
  };
}
