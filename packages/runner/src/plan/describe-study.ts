import { hashOf, type Model, mean, type PreparationContext } from '@locos/core';
import { RESULT_FORMAT, rankingName, unique } from '@locos/core/internal';
import { assertSameModel, modelsDiffer } from '@locos/heads/internal';
import { version } from '../../package.json';
import { describeNeedles, isHeldOut, needleDigest } from '../manifest/held-out';
import type {
  AblationRecord,
  DetectionManifest,
  EvaluationManifest,
  StageManifest,
  SweepManifest,
} from '../manifest/manifest';
import { timeProgress } from '../progress/progress';
import type { StudySettings } from '../settings';
import type { Detection, PlannedDetection, PlannedEvaluation, Prompts, Study, StudyPlan } from './plan';

/** Part of the key of stored results: raise it whenever outputs would be judged or measured otherwise. */
const JUDGING_REVISION = 2;

function describePrompts(
  { set, units }: Prompts,
  { tokenizer }: Model,
  settings: object,
  scope: unknown,
): StageManifest {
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

async function describeDetection(
  detection: PlannedDetection,
  model: Model,
  study: PreparationContext['study'],
): Promise<DetectionManifest> {
  const { answers, stable } = detection;

  // One at a time, since each may run the model.
  const scorers = await Array.fromAsync(detection.scorers, async ({ plugin, options, identity }) => {
    const inputs = await plugin.prepare?.({ model, options, study });
    return { ...identity, inputs, terms: plugin.terms, pooled: plugin.pooled };
  });
  return { ...describePrompts(detection, model, { answers, untilStable: stable?.goal }, ['detect', answers]), scorers };
}

function describeEvaluation(evaluation: PlannedEvaluation, model: Model, detections: Detection[]): EvaluationManifest {
  const { set, sweep, metric, withoutNeedle = true } = evaluation;
  const hasNeedles = withoutNeedle && set.trials.some(({ item }) => item.spans.evidence.length > 0);
  if (!sweep) return { ...describePrompts(evaluation, model, {}, 'answer'), metric, hasNeedles };

  const { engine, files, consensus, controls, calibration, keep, byGroup, among, search, foreignHeads } = sweep;
  const { name } = model;
  const { weights } = model.fingerprints;
  for (const { file, path } of foreignHeads ? [] : files) assertSameModel(file, { name, weights }, path);
  const calibrated = calibration?.units ?? [];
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
      prompts: calibrated.flatMap(({ trials }) => trials).length,
      data: hashOf(calibrated.map(({ digest }) => digest)),
      file: sweep.calibrationFile,
    },
  };
  const stage = describePrompts(evaluation, model, { ablation }, 'answer');
  const notes = [...stage.notes, ...sweep.notes];
  const heldOutFrom = (other?: StageManifest): boolean | null =>
    other ? isHeldOut(describeNeedles(other.trials), stage.trials) : null;
  const detectionOf = (ranking: string): Detection | undefined =>
    detections.find(({ experiment, scorers }) =>
      scorers.some(({ plugin }) => rankingName(plugin.name, experiment) === ranking),
    );
  const rankings: SweepManifest['rankings'] = sweep.rankings.map((ranking) => {
    const source = files.find((one) => one.name === ranking.name);
    if (!source) return { ...ranking, origin: { heldOut: heldOutFrom(detectionOf(ranking.name)?.manifest) } };
    const { meta } = source.file;
    const isForeign = modelsDiffer(meta, { model: name, weights });
    const foreignModel = isForeign ? (typeof meta.model === 'string' ? meta.model : 'unnamed') : undefined;
    return { ...ranking, origin: { file: source.path, foreignModel, heldOut: isHeldOut(meta, stage.trials) } };
  });
  const prompts = search && describePrompts(search, model, {}, 'answer');
  const heldOut = heldOutFrom(prompts) && (rankings[0].origin?.heldOut ?? null);
  const minimal = prompts && among ? { among, prompts, heldOut } : undefined;
  const scope = hashOf(engine.identity, ablation.calibration.data, ...(calibration ? [calibration.answers] : []));
  const { name: mode, fromQuestion } = engine.plugin;
  return {
    ...stage,
    notes,
    metric,
    hasNeedles,
    sweep: { mode, scope, rankings, consensus, controls, keep, byGroup, fromQuestion, minimal },
  };
}

/** Gives each stage of a plan its part of the manifest. That needs the loaded model's fingerprints. */
export async function describeStudy(plan: StudyPlan, model: Model, settings: StudySettings): Promise<Study> {
  const { name, shape, fingerprints, device, precision } = model;
  const { out, signal, command, onEvent } = settings;
  const [filler] = plan.detections.flatMap(({ set }) => set.trials[0].item.filler?.text ?? []);
  const study = { out, filler, signal, onProgress: timeProgress(onEvent) };
  const detections: Detection[] = [];
  for (const detection of plan.detections)
    detections.push({ ...detection, manifest: await describeDetection(detection, model, study) });
  const evaluations = plan.evaluations.map((one) => ({ ...one, manifest: describeEvaluation(one, model, detections) }));
  const versions = { locos: version, node: process.versions.node };
  const run = { format: RESULT_FORMAT, model: name, shape, fingerprints, device, precision, versions, command };
  return { ...plan, run, detections, evaluations };
}
