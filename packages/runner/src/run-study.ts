import { hashOf, type Model, RESULT_FORMAT, type StudyResults } from '@locos/core';
import { assertSameModel } from '@locos/heads';
import { version } from '../package.json';
import { type DetectionOutput, summariseDetection } from './output/detection-files';
import { type EvaluationOutput, summariseEvaluation } from './output/evaluation-files';
import { publish } from './output/publish';
import { readRunRecord } from './output/read-results';
import { writeReport } from './output/write-report';
import type { StudyEvent, StudySettings } from './settings';
import { detect } from './stages/detect';
import { evaluate } from './stages/evaluate';
import { planStudy, type StudyPlan } from './study-plan';
import { openModel } from './trial-set';
import { Progress, workOf } from './work/progress';
import { UnitStore } from './work/unit-store';
import type { Workbench } from './work/workbench';

async function runDetection(bench: Workbench, { detection }: StudyPlan): Promise<DetectionOutput | undefined> {
  if (!detection) return undefined;
  const { task, set, units } = detection;
  return summariseDetection(bench.model, task, set, units, await detect(bench, task, units));
}

async function runEvaluation(
  bench: Workbench,
  { evaluation, sweep }: StudyPlan,
  detected?: DetectionOutput,
): Promise<EvaluationOutput | undefined> {
  if (!evaluation) return undefined;
  const conditions = await evaluate(
    bench,
    evaluation.units,
    sweep && { ...sweep, conditions: sweep.conditions(detected?.scores ?? {}) },
  );
  const ablation = sweep && {
    engine: sweep.engine.identity,
    files: sweep.files.map(({ path, file }) => ({ path, scores: hashOf(file.scores) })),
    controls: sweep.controls,
    calibration: {
      prompts: workOf(sweep.calibration).trials,
      data: hashOf(sweep.calibration.map(({ digest }) => digest)),
    },
  };
  const mode = sweep?.engine.plugin.name ?? 'none';
  const output = summariseEvaluation({
    ...evaluation,
    shape: bench.model.shape,
    conditions,
    mode,
    settings: { ablation },
  });
  const evaluated = new Set<unknown>(output.record.clusters);
  if (sweep?.files.some(({ file }) => [file.meta.clusters].flat().some((cluster) => evaluated.has(cluster)))) {
    output.record.notes.push(
      'The heads were found on some of these needles, so this is no held-out test. "locos run" splits them.',
    );
  }
  return output;
}

async function runStages(settings: StudySettings, plan: StudyPlan, model: Model): Promise<void> {
  const { out, signal } = settings;
  const { name, shape, fingerprints, device, precision, estimate } = model;
  const emit = (event: StudyEvent): void => settings.onEvent?.(event);
  if (!settings.evaluation?.ablation?.foreignHeads) {
    for (const { file, path } of plan.sweep?.files ?? [])
      assertSameModel(file, { name, weights: fingerprints.weights }, path);
  }
  const store = await UnitStore.open(out, [fingerprints, device, precision]);
  emit({ type: 'estimate', bytes: estimate.bytes, seconds: plan.tokens * estimate.secondsPerToken });
  const bench = { model, store, signal, progress: new Progress(plan.tokens, estimate.secondsPerToken, emit) };

  const detection = await runDetection(bench, plan);
  const evaluation = await runEvaluation(bench, plan, detection);
  const outputs = [detection, evaluation].filter((output) => output !== undefined);
  const run = {
    format: RESULT_FORMAT,
    model: name,
    shape,
    fingerprints,
    device,
    precision,
    versions: { locos: version, node: process.versions.node },
    trials: outputs[0].record.trials,
    detection: detection?.record,
    evaluation: evaluation?.record,
  };
  const archive = await publish(out, run, new Map(outputs.flatMap(({ files }) => [...files])));
  if (archive) emit({ type: 'note', text: `The results that this folder held before are now in ${archive}.` });
}

/** Runs detection, evaluation or both into `settings.out`, resuming whatever is stored there. It prints nothing. */
export async function runStudy(settings: StudySettings): Promise<StudyResults> {
  // A folder that could not take the results is refused before the work, not after it.
  await readRunRecord(settings.out);
  const handle = await openModel(settings);
  const plan = await planStudy(settings, handle);
  const model = await handle.load(plan.workload);
  try {
    await runStages(settings, plan, model);
  } finally {
    await model.close();
  }
  return writeReport(settings.out);
}
