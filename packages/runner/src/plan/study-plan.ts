import {
  type AblationEngine,
  largest,
  type ModelOutline,
  ROW_NAMES,
  rankingName,
  type Scorer,
  type Side,
  sum,
  UserError,
  unique,
  type Workload,
  z,
} from '@locos/core';
import { assertOptionsUsed, type Configured, configure } from '../plugins/configure';
import {
  DEFAULT_SEED,
  type Experiment,
  mergeOptions,
  type PromptSettings,
  type PromptShape,
  pluginsOf,
  type StudySettings,
} from '../settings';
import { PASSAGE_TOKENS } from '../stages/filler-loss';
import { groupIntoUnits, openOutput, type Unit } from '../work/units';
import { inputsInFolder } from './inputs';
import { planUntilStable, type StablePlan } from './stable-plan';
import { planSweep, type SweepPlan } from './sweep-plan';
import { loadTrialSet, sequenceLength, sideFor, type TrialSet } from './trial-set';

const CALIBRATION_PROMPTS = 50;

export interface PlannedStage {
  set: TrialSet;
  units: Unit[];
}

export interface PlannedDetection extends PlannedStage {
  scorers: Configured<Scorer>[];
  answers: 'generated' | 'forced';
  stable?: StablePlan;
}

export interface PlannedSweep extends SweepPlan {
  engine: Configured<AblationEngine>;
  calibration: Unit[];
  calibrationFile?: string;
  foreignHeads?: boolean;
  /** The prompts that a minimal set is searched for on. */
  search?: PlannedStage;
}

export interface PlannedEvaluation extends PlannedStage {
  metric?: string;
  sweep?: PlannedSweep;
}

export interface StudyPlan {
  /** The main one first, with no name. */
  experiments: { name?: string; detection?: PlannedDetection; evaluation?: PlannedEvaluation }[];
  workload: Workload;
  /** The files of the output folder that the study reads. */
  inputs: string[];
}

type NamedExperiment = Experiment & { name?: string };

const toStage = (set: TrialSet): PlannedStage => ({ set, units: groupIntoUnits(set.trials) });

export function longestOf(units: Unit[]): number {
  return Math.max(0, largest(units.flatMap(({ trials }) => trials.map((trial) => sequenceLength(trial)))));
}

/** Builds every prompt and checks every setting, before any weights are fetched. */
class Planner {
  readonly experiments: NamedExperiment[];
  private mainDetection?: TrialSet;

  constructor(
    private readonly study: StudySettings,
    private readonly model: ModelOutline,
  ) {
    const further = Object.entries(study.experiments ?? {}).map(([name, experiment]) => ({ ...experiment, name }));
    this.experiments = [study, ...further];
    for (const { name, detection, evaluation } of this.experiments) {
      if (!detection && !evaluation)
        throw new UserError(`${name ?? 'A study'} needs \`detection\`, \`evaluation\` or both.`);
      if (!/^[a-z0-9][a-z0-9-]*$/.test(name ?? 'main')) {
        throw new UserError(`"${name}" cannot name an experiment. Use lower-case letters, digits and hyphens.`);
      }
    }
    assertOptionsUsed(
      this.experiments.flatMap(({ set, detection, evaluation }) => [set, detection?.set, evaluation?.set]),
      pluginsOf(study),
    );
  }

  private promptsOf(experiment: Experiment, stage: PromptShape = {}): PromptSettings {
    const set = mergeOptions(this.study.set, experiment.set, stage.set);
    return {
      ...this.study,
      benchmark: experiment.benchmark,
      data: experiment.data,
      lengths: stage.lengths ?? experiment.lengths,
      depths: stage.depths ?? experiment.depths,
      maxNewTokens: stage.maxNewTokens ?? experiment.maxNewTokens,
      set: this.study.completeOptions?.(set, this.model) ?? set,
    };
  }

  private sideOf({ benchmark, data }: Experiment, stage: 'detection' | 'evaluation'): Side {
    const onSameData = this.experiments.filter(
      (other) => other.benchmark.name === benchmark.name && other.data === data,
    );
    const chooses = onSameData.some(({ detection, evaluation }) => detection || evaluation?.ablation?.minimal);
    const needsBoth = chooses && onSameData.some(({ evaluation }) => evaluation);
    const isSplit = onSameData.some(({ evaluation }) => evaluation?.side && evaluation.side !== 'all');
    return sideFor(benchmark, stage, needsBoth || isSplit);
  }

  async detection(experiment: Experiment): Promise<PlannedDetection | undefined> {
    if (!experiment.detection) return undefined;
    const { scorers, answers = 'generated', limit, untilStable } = experiment.detection;
    if (scorers.length === 0 || unique(scorers.map(({ name }) => name)).length < scorers.length) {
      throw new UserError('Detection needs at least one scorer, and no two of one name. Check --scorer.');
    }
    const reserved = scorers.find(({ name }) => ROW_NAMES.includes(name) || name === 'trials');
    if (reserved)
      throw new UserError(`The scorer "${reserved.name}" takes a name that locos itself uses. Choose another.`);
    const prompts = this.promptsOf(experiment, experiment.detection);
    const configured = scorers.map((scorer) => configure(scorer, prompts));
    const selection = { side: this.sideOf(experiment, 'detection'), limit, generates: answers === 'generated' };
    const set = await loadTrialSet(prompts, this.model, selection);
    const bare = set.trials.find(({ item }) => item.spans.evidence.length === 0);
    if (bare) {
      throw new UserError(
        `Trial ${bare.id} has no needle, so heads cannot be scored on it. Use ${experiment.benchmark.name} with "locos ablate".`,
      );
    }
    if (experiment === this.study) this.mainDetection = set;
    const stage = untilStable ? planUntilStable(set, untilStable, this.model.shape) : toStage(set);
    return { ...stage, scorers: configured, answers };
  }

  /**
   * The start of the main experiment's detection side, so that every experiment ablates in the same way, and never on
   * means of the prompts that are evaluated, unless the user's file is all there is.
   */
  private async calibration({ evaluation }: Experiment, { files: [first] }: SweepPlan): Promise<Unit[]> {
    const { study } = this;
    const own = evaluation?.ablation?.calibration;
    const load = (from: Experiment, side: Side, limit: number): Promise<TrialSet> =>
      loadTrialSet(this.promptsOf(from), this.model, { side, limit, generates: false });
    // Heads that a study found are ablated with that study's means.
    const detected = z.int().min(1).safeParse(first?.file.meta.num_trials_total).data;
    const limit = Math.min(CALIBRATION_PROMPTS, detected ?? study.evaluation?.limit ?? Infinity);
    const { trials } = own
      ? await load(own, 'all', CALIBRATION_PROMPTS)
      : (this.mainDetection ?? (await load(study, this.sideOf(study, 'detection'), limit)));
    return groupIntoUnits(trials.slice(0, CALIBRATION_PROMPTS), { keepsPrefix: false });
  }

  async evaluation(experiment: NamedExperiment): Promise<PlannedEvaluation | undefined> {
    if (!experiment.evaluation) return undefined;
    const { limit, metric, ablation, side = this.sideOf(experiment, 'evaluation') } = experiment.evaluation;
    const prompts = this.promptsOf(experiment, experiment.evaluation);
    const load = (side: Side): Promise<TrialSet> => loadTrialSet(prompts, this.model, { side, limit, generates: true });
    const set = await load(side);
    const [{ item }] = set.trials;
    const metrics = [
      ...Object.keys(set.benchmark.plugin.judge(item, item.answers[0])?.metrics ?? {}),
      ...(set.trials.some((trial) => trial.item.rivals?.length) ? ['choice'] : []),
      'goldLogProb',
    ];
    if (metric && !metrics.includes(metric)) {
      throw new UserError(`${experiment.benchmark.name} has no metric "${metric}". Choose from ${metrics.join(', ')}.`);
    }
    if (ablation?.minimal && metric === 'goldLogProb')
      throw new UserError('--minimal halves a share, which goldLogProb is not. Choose another --metric.');
    const rankingsOf = ({ name, detection }: NamedExperiment): string[] =>
      detection?.scorers.map((scorer) => rankingName(scorer.name, name)) ?? [];
    const { seed = DEFAULT_SEED, shrinkToFit } = this.study;
    const known = this.experiments.flatMap(rankingsOf);
    const planned =
      ablation &&
      (await planSweep(
        { ...ablation, rankings: ablation.rankings ?? rankingsOf(experiment) },
        { shape: this.model.shape, known, seed, shrinkToFit },
      ));
    const sweep = planned && {
      ...planned,
      engine: configure(ablation.engine, prompts),
      calibration: ablation.engine.calibration ? await this.calibration(experiment, planned) : [],
      calibrationFile: ablation.calibration?.data,
      foreignHeads: ablation.foreignHeads,
      search: ablation.minimal ? toStage(await load('detection')) : undefined,
    };
    return { ...toStage(set), metric: metric ?? (metrics.includes('accuracy') ? 'accuracy' : metrics[0]), sweep };
  }
}

export async function planStudy(settings: StudySettings, model: ModelOutline): Promise<StudyPlan> {
  const inputs = inputsInFolder(settings);
  const planner = new Planner(settings, model);
  const experiments: StudyPlan['experiments'] = [];
  for (const experiment of planner.experiments) {
    const detection = await planner.detection(experiment);
    experiments.push({ name: experiment.name, detection, evaluation: await planner.evaluation(experiment) });
  }
  const probed = experiments.flatMap(({ detection }) =>
    detection?.scorers.some(({ plugin }) => 'probe' in plugin) ? detection.units : [],
  );
  const calibration = experiments.flatMap(({ evaluation }) => evaluation?.sweep?.calibration ?? []);
  const units = experiments.flatMap(({ detection, evaluation }) => [
    ...(detection?.units ?? []),
    ...(evaluation?.units ?? []),
    ...(evaluation?.sweep?.search?.units ?? []),
  ]);
  const passage = experiments.some(({ evaluation }) => evaluation) ? PASSAGE_TOKENS : 0;
  return {
    experiments,
    inputs,
    workload: {
      longestSequence: Math.max(longestOf([...units, ...calibration]), passage),
      longestWatched: longestOf(probed),
      largestBatch: largest(
        units.map(({ trials }) =>
          sum(trials.filter(({ item }) => openOutput(item) > 0).map((trial) => sequenceLength(trial))),
        ),
      ),
    },
  };
}
