import {
  type AblationEngine,
  largest,
  type ModelOutline,
  type Side,
  sum,
  UserError,
  unique,
  type Workload,
} from '@locos/core';
import {
  assertOptionsUsed,
  type Configured,
  configure,
  DEFAULT_SEED,
  type PromptSettings,
  type StudySettings,
} from './settings';
import type { DetectionTask } from './stages/detect';
import { PASSAGE_TOKENS } from './stages/filler-loss';
import { planSweep, type SweepPlan } from './stages/sweep-plan';
import { loadTrialSet, sequenceLength, sideFor, type TrialSet } from './trial-set';
import { workOf } from './work/progress';
import { groupIntoUnits, type Unit } from './work/units';

const CALIBRATION_PROMPTS = 50;

interface Stage {
  set: TrialSet;
  units: Unit[];
}

export interface PlannedSweep extends SweepPlan {
  engine: Configured<AblationEngine>;
  calibration: Unit[];
}

export interface StudyPlan {
  detection?: Stage & { task: DetectionTask };
  evaluation?: Stage;
  sweep?: PlannedSweep;
  workload: Workload;
  /** About how many tokens the whole study computes. */
  tokens: number;
}

const toStage = (set: TrialSet): Stage => ({ set, units: groupIntoUnits(set.trials) });

async function planDetection(settings: StudySettings, model: ModelOutline): Promise<StudyPlan['detection']> {
  const { benchmark, detection, evaluation } = settings;
  if (!detection) return undefined;
  const { scorers, answers = 'generated', limit } = detection;
  if (scorers.length === 0 || unique(scorers.map(({ name }) => name)).length < scorers.length) {
    throw new UserError('Detection needs at least one scorer, and no two of one name. Check --scorer.');
  }
  const task = {
    benchmark: configure(benchmark, settings),
    scorers: scorers.map((scorer) => configure(scorer, settings)),
    answers,
  };
  const selection = { side: sideFor(benchmark, 'detection', !!evaluation), limit, generates: answers === 'generated' };
  return { ...toStage(await loadTrialSet(settings, model, selection)), task };
}

/** The start of the detection side, never the prompts that are evaluated, unless the user's file is all there is. */
async function planCalibration(settings: StudySettings, model: ModelOutline, detected?: TrialSet): Promise<Unit[]> {
  const { benchmark, evaluation } = settings;
  const own = evaluation?.ablation?.calibration;
  const limit = Math.min(CALIBRATION_PROMPTS, evaluation?.limit ?? Infinity);
  const load = (from: PromptSettings, side: Side, most: number): Promise<TrialSet> =>
    loadTrialSet(from, model, { side, limit: most, generates: false });
  const { trials } = own
    ? await load({ ...settings, ...own, lengths: undefined, depths: undefined }, 'all', CALIBRATION_PROMPTS)
    : (detected ?? (await load(settings, sideFor(benchmark, 'detection', false), limit)));
  return groupIntoUnits(trials.slice(0, CALIBRATION_PROMPTS));
}

/** Builds every prompt and checks every setting, before any weights are fetched. */
export async function planStudy(settings: StudySettings, model: ModelOutline): Promise<StudyPlan> {
  assertOptionsUsed(settings);
  const { benchmark, seed = DEFAULT_SEED } = settings;
  const detection = await planDetection(settings, model);
  const side = sideFor(benchmark, 'evaluation', !!detection);
  const evaluation =
    settings.evaluation &&
    toStage(await loadTrialSet(settings, model, { side, limit: settings.evaluation.limit, generates: true }));
  if (!detection && !evaluation) throw new UserError('A study needs `detection`, `evaluation` or both.');

  const ablation = settings.evaluation?.ablation;
  const scorers = settings.detection?.scorers.map(({ name }) => name) ?? [];
  const sweep = ablation && {
    ...(await planSweep(ablation, model.shape, scorers, seed)),
    engine: configure(ablation.engine, settings),
    calibration: ablation.engine.calibration ? await planCalibration(settings, model, detection?.set) : [],
  };

  const [detecting, evaluating, calibrating] = [
    detection?.units ?? [],
    evaluation?.units ?? [],
    sweep?.calibration ?? [],
  ];
  const longest = (units: Unit[]): number =>
    Math.max(0, largest(units.flatMap(({ trials }) => trials.map((trial) => sequenceLength(trial)))));
  const conditions = sweep?.size ?? 0;
  return {
    detection,
    evaluation,
    sweep,
    workload: {
      longestSequence: Math.max(
        longest([...detecting, ...evaluating, ...calibrating]),
        evaluation ? PASSAGE_TOKENS : 0,
      ),
      longestWatched: longest(calibrating),
    },
    tokens:
      sum([workOf(detecting), workOf(calibrating), workOf(evaluating, 2 + conditions)].map(({ tokens }) => tokens)) +
      (evaluation ? PASSAGE_TOKENS * (1 + conditions) : 0),
  };
}
