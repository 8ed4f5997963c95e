import { type AblationEngine, allHeads, badSetting, type ModelOutline, type Scorer, type Side, z } from '@locos/core';
import { metricOf, RESERVED_NAMES, rankingName, unique } from '@locos/core/internal';
import { OPTIONS } from '../options';
import { assertOptionsUsed, type Configured, configure } from '../plugins/configure';
import {
  type AblationSettings,
  type DetectionSettings,
  type EvaluationSettings,
  type Experiment,
  listExperiments,
  mergeOptions,
  type NamedExperiment,
  type PromptSettings,
  type PromptShape,
  pluginsOf,
  type StudySettings,
} from '../settings';
import { chooseHeads } from './choose-heads';
import { inputsInFolder } from './inputs';
import type { Calibration, HeadChoice, PlannedDetection, PlannedEvaluation, Prompts, StudyPlan } from './plan';
import { withServedScorers } from './served-scorers';
import { loadTrialSet, sideFor, type TrialSet } from './trial-set';
import { groupIntoUnits } from './units';
import { planUntilStable } from './until-stable';

const CALIBRATION_PROMPTS = 50;

/** A study's settings and model, which every step of planning reads. */
interface Planning {
  study: StudySettings;
  model: ModelOutline;
}

function checkExperiments(study: StudySettings): void {
  const experiments = listExperiments(study);
  for (const { name, detection, evaluation } of experiments) {
    if (!detection && !evaluation)
      throw badSetting('detection', `${name ?? 'A study'} needs \`detection\`, \`evaluation\` or both.`);
    if (!/^[a-z0-9][a-z0-9-]*$/.test(name ?? 'main'))
      throw badSetting(
        'experiments',
        `"${name}" cannot name an experiment. Use lower-case letters, digits and hyphens.`,
      );
  }
  assertOptionsUsed(
    experiments.flatMap(({ set, detection, evaluation }) => [set, detection?.set, evaluation?.set]),
    pluginsOf(study),
  );
}

function promptSettings({ study, model }: Planning, experiment: Experiment, stage: PromptShape = {}): PromptSettings {
  const set = mergeOptions(study.set, experiment.set, stage.set);
  return {
    ...study,
    benchmark: experiment.benchmark,
    data: experiment.data,
    lengths: stage.lengths ?? experiment.lengths,
    depths: stage.depths ?? experiment.depths,
    maxNewTokens: stage.maxNewTokens ?? experiment.maxNewTokens,
    set: study.completeOptions?.(set, model) ?? set,
  };
}

/** A user's own file is split only where heads are both chosen and tested on it, or where one side is asked for. */
function sideOf({ study }: Planning, { benchmark, data }: Experiment, stage: 'detection' | 'evaluation'): Side {
  const onSameData = listExperiments(study).filter(
    (other) => other.benchmark.name === benchmark.name && other.data === data,
  );
  const chooses = onSameData.some(({ detection, evaluation }) => detection || evaluation?.ablation?.minimal);
  const tests = onSameData.some(({ evaluation }) => evaluation);
  const asksForSide = onSameData.some(({ evaluation }) => evaluation?.side && evaluation.side !== 'all');
  return sideFor(benchmark, stage, (chooses && tests) || asksForSide);
}

function checkScorers(scorers: Scorer[]): void {
  if (scorers.length === 0 || unique(scorers.map(({ name }) => name)).length < scorers.length)
    throw badSetting('scorer', 'Detection needs at least one scorer, and no two of one name. Check `scorer`.');
  const reserved = scorers.find(({ name }) => RESERVED_NAMES.includes(name));
  if (reserved)
    throw badSetting('scorer', `The scorer "${reserved.name}" takes a name that locos itself uses. Choose another.`);
}

/** `set` is in the benchmark's order, which calibration follows. A detection that may stop early has an order of its own. */
async function planDetection(
  planning: Planning,
  experiment: NamedExperiment,
  { scorers, answers = OPTIONS.answers.default, limit, untilStable }: DetectionSettings,
): Promise<{ detection: PlannedDetection; set: TrialSet }> {
  checkScorers(scorers);
  const settings = promptSettings(planning, experiment, experiment.detection);
  const configured = scorers.map((scorer) => configure(scorer, settings));
  const selection = { side: sideOf(planning, experiment, 'detection'), limit, generates: answers === 'generated' };
  const set = await loadTrialSet(settings, planning.model, selection);
  const bare = set.trials.find(({ item }) => item.spans.evidence.length === 0);
  if (bare) {
    const advice = `Use ${experiment.benchmark.name} with "locos ablate".`;
    throw badSetting('benchmark', `Trial ${bare.id} has no needle, so heads cannot be scored on it. ${advice}`);
  }
  const prompts = untilStable
    ? planUntilStable(set, untilStable, planning.model.shape)
    : { set, units: groupIntoUnits(set.trials) };
  return { detection: { ...prompts, experiment: experiment.name, scorers: configured, answers }, set };
}

/**
 * The start of the main experiment's detection side, so that every experiment ablates in the same way, and never on
 * means of the prompts that are evaluated, unless the user's file is all there is.
 */
async function planCalibration(
  planning: Planning,
  { calibration: own, engine: { calibration: site } }: AblationSettings,
  { files: [first] }: HeadChoice,
  mainDetection?: TrialSet,
): Promise<Calibration | undefined> {
  if (!site) return undefined;
  const { study, model } = planning;
  const load = (from: Experiment, side: Side, limit: number): Promise<TrialSet> =>
    loadTrialSet(promptSettings(planning, from), model, { side, limit, generates: false });
  // Heads that a study found are ablated with that study's means.
  const detected = z.int().min(1).safeParse(first?.file.meta.num_trials_total).data;
  const limit = Math.min(CALIBRATION_PROMPTS, detected ?? study.evaluation?.limit ?? Infinity);
  const { trials } = own
    ? await load(own, 'all', CALIBRATION_PROMPTS)
    : (mainDetection ?? (await load(study, sideOf(planning, study, 'detection'), limit)));
  const fed = mainDetection ? study.detection?.answers : first?.file.meta.answers;
  const answers = !own && fed === 'forced' ? fed : 'generated';
  return { site, answers, units: groupIntoUnits(trials.slice(0, CALIBRATION_PROMPTS)) };
}

function chooseMetric({ trials, benchmark: { plugin } }: TrialSet, { metric, ablation }: EvaluationSettings): string {
  const [{ item }] = trials;
  const metrics = [
    ...Object.keys(plugin.judge(item, item.answers[0])?.metrics ?? {}),
    ...(trials.some((trial) => trial.item.rivals?.length) ? ['choice'] : []),
    'goldLogProb',
  ];
  if (!metric) return metrics.includes('accuracy') ? 'accuracy' : metrics[0];
  if (!metrics.includes(metric))
    throw badSetting('metric', `${plugin.name} has no metric "${metric}". Choose from ${metrics.join(', ')}.`);
  if (ablation?.minimal && !metricOf(metric).isShare)
    throw badSetting('metric', `\`minimal\` halves a share, which ${metric} is not. Choose another \`metric\`.`);
  return metric;
}

/** A sweep that changes nothing would show that no head matters. */
function assertChangesPrompts(
  { plugin, options }: Configured<AblationEngine>,
  { trials }: TrialSet,
  { shape }: ModelOutline,
): void {
  if (!plugin.fromQuestion || plugin.calibration) return;
  const context = { heads: allHeads(shape), shape, options, meanOf: () => new Float32Array(shape.headDim) };
  const changes = ({ build, length }: TrialSet['trials'][number]): boolean =>
    plugin.interventions({ ...context, spans: build().spans, length }).length > 0;
  if (trials.some(changes)) return;
  throw badSetting(
    'mode',
    `With ${JSON.stringify(options)}, ${plugin.name} changes none of these prompts. Use longer ones (\`lengths\`), or other options (\`set\`).`,
  );
}

const rankingsOf = ({ name, detection }: NamedExperiment): string[] =>
  detection?.scorers.map((scorer) => rankingName(scorer.name, name)) ?? [];

async function planEvaluation(
  planning: Planning,
  experiment: NamedExperiment,
  evaluation: EvaluationSettings,
  mainDetection?: TrialSet,
): Promise<PlannedEvaluation> {
  const { study, model } = planning;
  const { limit, ablation, withoutNeedle, side = sideOf(planning, experiment, 'evaluation') } = evaluation;
  const settings = promptSettings(planning, experiment, evaluation);
  async function promptsOn(side: Side): Promise<Prompts> {
    const set = await loadTrialSet(settings, model, { side, limit, generates: true });
    return { experiment: experiment.name, set, units: groupIntoUnits(set.trials) };
  }
  const prompts = await promptsOn(side);
  const metric = chooseMetric(prompts.set, evaluation);
  if (!ablation) return { ...prompts, metric, withoutNeedle };

  const [{ seed }, { shrinkToFit }] = [prompts.set, study];
  const heads = await chooseHeads(
    { ...ablation, rankings: ablation.rankings ?? rankingsOf(experiment) },
    { shape: model.shape, known: listExperiments(study).flatMap(rankingsOf), seed, shrinkToFit },
  );
  const engine = configure(ablation.engine, settings);
  assertChangesPrompts(engine, prompts.set, model);
  const sweep = {
    ...heads,
    engine,
    calibration: await planCalibration(planning, ablation, heads, mainDetection),
    calibrationFile: ablation.calibration?.data,
    foreignHeads: ablation.foreignHeads,
    search: ablation.minimal ? await promptsOn('detection') : undefined,
  };
  return { ...prompts, metric, withoutNeedle, sweep };
}

/** Builds every prompt and checks every setting, before any weights are fetched. */
export async function planStudy(given: StudySettings, model: ModelOutline): Promise<StudyPlan> {
  checkExperiments(given);
  const study = withServedScorers(given, model);
  const planning = { study, model };
  const plan: StudyPlan = { experiments: [], detections: [], evaluations: [], inputs: inputsInFolder(study) };
  let mainDetection: TrialSet | undefined;
  for (const experiment of listExperiments(study)) {
    const { name, detection, evaluation } = experiment;
    plan.experiments.push(name);
    const planned = detection && (await planDetection(planning, experiment, detection));
    if (planned) plan.detections.push(planned.detection);
    if (name === undefined) mainDetection = planned?.set;
    if (evaluation) plan.evaluations.push(await planEvaluation(planning, experiment, evaluation, mainDetection));
  }
  return plan;
}
