import { hashOf, type Model, mean, type PreparationContext, RESULT_FORMAT, rankingName, unique } from '@locos/core';
import { assertSameModel, modelsDiffer } from '@locos/heads';
import { version } from '../../package.json';
import type { StudySettings } from '../settings';
import { timeProgress } from '../work/progress';
import { describeNeedles, isHeldOut, needleDigest } from './held-out';
import type {
  AblationRecord,
  DetectionOutline,
  EvaluationOutline,
  Manifest,
  StageOutline,
  SweepOutline,
} from './manifest';
import type { PlannedDetection, PlannedEvaluation, PlannedStage, StudyPlan } from './study-plan';

/** Part of the key of stored results: raise it whenever outputs would be judged or measured otherwise. */
const JUDGING_REVISION = 2;

function outlineStage(
  { set, units }: PlannedStage,
  { tokenizer }: Model,
  settings: object,
  scope: unknown,
): StageOutline {
  const { benchmark, trials, seed } = set;
  const places = new Map(trials.map((trial, place) => [trial, place]));
  const guesses = trials.flatMap(({ item }) => (item.rivals?.length ? [1 / (item.rivals.length + 1)] : []));
  const samples = trials.some(({ item }) => item.decoding.sampling);
  const roles = unique(trials.map(({ item }) => item.role ?? benchmark.plugin.role));
  return {
    benchmark: benchmark.plugin.name,
    role: roles.length === 1 ? roles[0] : undefined,
    settings: { ...set.settings, ...settings },
    chance: guesses.length > 0 ? mean(guesses) : null,
    notes: [...set.notes],
    scope: hashOf(benchmark.identity, samples && seed, scope, JUDGING_REVISION),
    trials: trials.map((trial) => {
      const { id, item, length, depth, cell } = trial;
      const needle = benchmark.plugin.usedWhole ? needleDigest(trial, tokenizer) : undefined;
      return { id, cluster: item.cluster, needle, group: item.group, length, depth, cell, answer: item.answers[0] };
    }),
    units: units.map(({ digest, trials }) => ({ digest, trials: trials.map((trial) => places.get(trial) as number) })),
  };
}

async function outlineDetection(
  detection: PlannedDetection,
  model: Model,
  study: PreparationContext['study'],
): Promise<DetectionOutline> {
  const { answers, stable } = detection;
  const scorers: DetectionOutline['scorers'] = [];
  // One at a time, since each may run the model.
  for (const { plugin, options, identity } of detection.scorers) {
    const inputs = await plugin.prepare?.({ model, options, study });
    scorers.push({ ...identity, inputs, terms: plugin.terms, pooled: plugin.pooled });
  }
  return { ...outlineStage(detection, model, { answers, untilStable: stable?.goal }, ['detect', answers]), scorers };
}

/** `detections` are the study's own, by the rankings that they make. */
function outlineEvaluation(
  evaluation: PlannedEvaluation,
  model: Model,
  detections: Map<string, DetectionOutline>,
): EvaluationOutline {
  const { set, sweep, metric } = evaluation;
  const hasNeedles = set.trials.some(({ item }) => item.spans.evidence.length > 0);
  if (!sweep) return { ...outlineStage(evaluation, model, {}, 'answer'), metric, hasNeedles };

  const { engine, files, consensus, controls, calibration, keep, among, search, foreignHeads } = sweep;
  const {
    name,
    fingerprints: { weights },
  } = model;
  for (const { file, path } of foreignHeads ? [] : files) assertSameModel(file, { name, weights }, path);
  const ablation: AblationRecord = {
    engine: engine.identity,
    rankings: sweep.rankings.map(({ name, ks }) => ({ name, ks })),
    files: files.map(({ path, file }) => ({ path, scores: hashOf(file.scores) })),
    foreignHeads,
    consensus,
    controls,
    keep,
    minimal: among === undefined ? undefined : { among },
    calibration: {
      prompts: calibration.flatMap(({ trials }) => trials).length,
      data: hashOf(calibration.map(({ digest }) => digest)),
      file: sweep.calibrationFile,
    },
  };
  const stage = outlineStage(evaluation, model, { ablation }, 'answer');
  stage.notes.push(...sweep.notes);
  const heldOutFrom = (other?: StageOutline): boolean | null =>
    other ? isHeldOut(describeNeedles(other.trials), stage.trials) : null;
  const rankings: SweepOutline['rankings'] = sweep.rankings.map((ranking) => {
    const source = files.find((one) => one.name === ranking.name);
    if (!source) return { ...ranking, origin: { heldOut: heldOutFrom(detections.get(ranking.name)) } };
    const { meta } = source.file;
    const isForeign = modelsDiffer(meta, { model: name, weights });
    const foreignModel = isForeign ? (typeof meta.model === 'string' ? meta.model : 'unnamed') : undefined;
    return { ...ranking, origin: { file: source.path, foreignModel, heldOut: isHeldOut(meta, stage.trials) } };
  });
  const prompts = search && outlineStage(search, model, {}, 'answer');
  const heldOut = heldOutFrom(prompts) && (rankings[0].origin?.heldOut ?? null);
  const minimal = prompts && among ? { among, prompts, heldOut } : undefined;
  const scope = hashOf(engine.identity, ablation.calibration.data);
  const mode = engine.plugin.name;
  return { ...stage, metric, hasNeedles, sweep: { mode, scope, rankings, consensus, controls, keep, minimal } };
}

export async function outlineStudy(plan: StudyPlan, model: Model, settings: StudySettings): Promise<Manifest> {
  const { name, shape, fingerprints, device, precision } = model;
  const { out, signal, command, onEvent } = settings;
  const [filler] = plan.experiments.flatMap(({ detection }) => detection?.set.trials[0].item.filler?.text ?? []);
  const study = { out, filler, signal, onProgress: timeProgress(onEvent) };
  const experiments: Manifest['experiments'] = [];
  const detections = new Map<string, DetectionOutline>();
  for (const experiment of plan.experiments) {
    const detection = experiment.detection && (await outlineDetection(experiment.detection, model, study));
    experiments.push({ name: experiment.name, detection });
    if (!detection) continue;
    for (const scorer of detection.scorers) detections.set(rankingName(scorer.name, experiment.name), detection);
  }
  const versions = { locos: version, node: process.versions.node };
  return {
    run: { format: RESULT_FORMAT, model: name, shape, fingerprints, device, precision, versions, command },
    experiments: plan.experiments.map(({ evaluation }, index) => ({
      ...experiments[index],
      evaluation: evaluation && outlineEvaluation(evaluation, model, detections),
    })),
    inputs: plan.inputs,
  };
}
