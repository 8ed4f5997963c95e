import { hashOf, type Model, mean, RESULT_FORMAT, unique } from '@locos/core';
import { assertSameModel } from '@locos/heads';
import { version } from '../../package.json';
import type { DetectionOutline, EvaluationOutline, Manifest, StageOutline } from './manifest';
import type { PlannedDetection, PlannedEvaluation, PlannedStage, StudyPlan } from './study-plan';

function outlineStage({ set, units }: PlannedStage, settings: object, scope: unknown): StageOutline {
  const { benchmark, trials, seed } = set;
  const places = new Map(trials.map((trial, place) => [trial, place]));
  const guesses = trials.flatMap(({ item }) => (item.rivals?.length ? [1 / (item.rivals.length + 1)] : []));
  const samples = trials.some(({ item }) => item.decoding.sampling);
  const roles = unique(trials.map(({ item }) => item.role ?? benchmark.plugin.role));
  return {
    benchmark: benchmark.plugin.name,
    role: roles.length === 1 ? roles[0] : undefined,
    settings: { ...set.settings, ...settings },
    chance: guesses.length === trials.length ? mean(guesses) : null,
    notes: [...set.notes],
    scope: hashOf(benchmark.identity, samples && seed, scope),
    trials: trials.map(({ id, item, length, depth, cell }) => {
      return { id, cluster: item.cluster, group: item.group, length, depth, cell, answer: item.answers[0] };
    }),
    units: units.map(({ digest, trials }) => ({ digest, trials: trials.map((trial) => places.get(trial) as number) })),
  };
}

async function outlineDetection(detection: PlannedDetection, model: Model): Promise<DetectionOutline> {
  const { answers, stable } = detection;
  const scorers = detection.scorers.map(async ({ plugin, options, identity }) => {
    return {
      ...identity,
      inputs: await plugin.prepare?.({ model, options }),
      terms: plugin.terms,
      pooled: plugin.pooled,
    };
  });
  return {
    ...outlineStage(detection, { answers, untilStable: stable?.goal }, ['detect', answers]),
    scorers: await Promise.all(scorers),
  };
}

function outlineEvaluation(evaluation: PlannedEvaluation, { name, fingerprints }: Model): EvaluationOutline {
  const { set, sweep, metric } = evaluation;
  const hasNeedles = set.trials.some(({ item }) => item.spans.evidence.length > 0);
  if (!sweep) return { ...outlineStage(evaluation, {}, 'answer'), metric, hasNeedles };

  const { engine, files, rankings, consensus, controls, calibration, keep, among, search } = sweep;
  for (const { file, path } of sweep.foreignHeads ? [] : files)
    assertSameModel(file, { name, weights: fingerprints.weights }, path);
  const ablation = {
    engine: engine.identity,
    rankings: rankings.map(({ name, ks }) => ({ name, ks })),
    files: files.map(({ path, file }) => ({ path, scores: hashOf(file.scores) })),
    consensus,
    controls,
    keep,
    minimal: among && { among },
    calibration: {
      prompts: calibration.flatMap(({ trials }) => trials).length,
      data: hashOf(calibration.map(({ digest }) => digest)),
    },
  };
  const stage = outlineStage(evaluation, { ablation }, 'answer');
  const evaluated = new Set<unknown>(stage.trials.map(({ cluster }) => cluster));
  if (files.some(({ file }) => [file.meta.clusters].flat().some((cluster) => evaluated.has(cluster)))) {
    stage.notes.push(
      'The heads were found on some of these needles, so this is no held-out test. "locos run" splits them.',
    );
  }
  stage.notes.push(...sweep.notes);
  const scope = hashOf(engine.identity, ablation.calibration.data);
  const minimal = search && among ? { among, prompts: outlineStage(search, {}, 'answer') } : undefined;
  const mode = engine.plugin.name;
  return { ...stage, metric, hasNeedles, sweep: { mode, scope, rankings, consensus, controls, keep, minimal } };
}

export async function outlineStudy(plan: StudyPlan, model: Model): Promise<Manifest> {
  const { name, shape, fingerprints, device, precision } = model;
  const experiments = plan.experiments.map(async ({ name, detection, evaluation }) => ({
    name,
    detection: detection && (await outlineDetection(detection, model)),
    evaluation: evaluation && outlineEvaluation(evaluation, model),
  }));
  const versions = { locos: version, node: process.versions.node };
  return {
    run: { format: RESULT_FORMAT, model: name, shape, fingerprints, device, precision, versions },
    experiments: await Promise.all(experiments),
  };
}
