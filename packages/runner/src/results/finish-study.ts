import { type ExperimentRecord, hashOf, type RunRecord, type StudyResults, type TrialCounts } from '@locos/core';
import { RESULT_FORMAT, unique } from '@locos/core/internal';
import { ABLATION_PATH, GENERATIONS_PATH } from '../manifest/layout';
import type { Manifest } from '../manifest/manifest';
import type { UnitStore } from '../store/unit-store';
import { addDetections } from './add-detections';
import { addEvaluations } from './add-evaluations';
import type { Detected } from './detection-files';
import { type EvaluationResults, summariseEvaluation } from './evaluation-files';
import { type Destination, withStudyFolder } from './folder';
import { formatJson, formatJsonLines } from './formats';
import { publish } from './publish';
import { ResultReader } from './read-results';
import { writeSeal } from './seal';
import { writeStudyReport } from './write-report';

type Origin = Pick<RunRecord, 'fingerprints' | 'device' | 'precision'>;

const modelOf = ({ fingerprints: { engine, ...model } }: Origin): string => hashOf(model);
const arithmeticOf = ({ fingerprints, device, precision }: Origin): string => hashOf(fingerprints, device, precision);

/** Turns a study's stored units into its result files and report, and adds them to what the folder holds. */
export async function finishStudy(
  destination: Destination,
  manifest: Manifest,
  store: UnitStore,
  detected: Detected,
): Promise<StudyResults> {
  const evaluated: EvaluationResults[] = [];
  for (const { name, evaluation } of manifest.experiments) {
    if (evaluation)
      evaluated.push(await summariseEvaluation(manifest.run.shape, name, evaluation, detected.scores, store));
  }
  const [trials] = manifest.experiments.flatMap(
    ({ name }) => (detected.records.get(name) ?? evaluated.find((one) => one.name === name)?.record)?.trials ?? [],
  ) as TrialCounts[];

  return withStudyFolder(destination, async (folder) => {
    const old = await ResultReader.openIfSound(folder.path);
    const agreesIn = (keyOf: (run: Origin) => string): ResultReader | undefined =>
      old && keyOf(old.run) === keyOf(manifest.run) ? old : undefined;
    const detections = await addDetections(detected, agreesIn(modelOf));
    // Rows are paired trial by trial, so they must all come from the same arithmetic.
    const { evaluations, keepsRows } = await addEvaluations(evaluated, detections, agreesIn(arithmeticOf));

    const recordOf = (name?: string): ExperimentRecord => ({
      detection: detections.records.get(name),
      evaluation: evaluations.find((evaluation) => evaluation.name === name)?.record,
    });
    const further = unique([
      ...manifest.experiments.map(({ name }) => name),
      ...detections.records.keys(),
      ...evaluations.map(({ name }) => name),
    ]).flatMap((name) => (name && Object.values(recordOf(name)).some(Boolean) ? [[name, recordOf(name)]] : []));
    const run = {
      ...manifest.run,
      trials,
      ...recordOf(),
      experiments: further.length > 0 ? Object.fromEntries(further) : undefined,
    };
    const { files } = detections;
    if (evaluations.length > 0) {
      const rows = evaluations.flatMap((evaluation) => evaluation.rows);
      files.set(ABLATION_PATH, formatJson({ format: RESULT_FORMAT, chance: run.evaluation?.chance ?? null, rows }));
      files.set(GENERATIONS_PATH, formatJsonLines(evaluations.flatMap(({ generations }) => generations)));
    }

    const archive = await publish(folder, { run, files, old: old?.run, keepsRows, inputs: manifest.inputs ?? [] });
    if (archive)
      destination.onEvent?.({ type: 'note', text: `The results that this folder held before are now in ${archive}.` });
    const results = await writeStudyReport(folder);
    await writeSeal(folder, manifest, results.run);
    return results;
  });
}
