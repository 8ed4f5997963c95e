import { sum, type Workload } from '@locos/core';
import { largest } from '@locos/core/internal';
import { PASSAGE_TOKENS } from '../manifest/passage';
import type { StudyPlan } from './plan';
import { sequenceLength } from './trial-set';
import { openOutput, type Unit } from './units';

export function longestOf(units: Unit[]): number {
  return Math.max(0, largest(units.flatMap(({ trials }) => trials.map((trial) => sequenceLength(trial)))));
}

/** What the model must have room for. */
export function workloadOf({ detections, evaluations }: StudyPlan): Workload {
  const searches = evaluations.flatMap(({ sweep }) => sweep?.search ?? []);
  const units = [...detections, ...evaluations, ...searches].flatMap((prompts) => prompts.units);
  const calibration = evaluations.flatMap(({ sweep }) => sweep?.calibration?.units ?? []);
  const probing = detections.filter(({ scorers }) => scorers.some(({ plugin }) => 'probe' in plugin));
  const longOutputs = units.map(({ trials }) => trials.filter(({ item }) => openOutput(item) > 0));
  return {
    longestSequence: Math.max(longestOf([...units, ...calibration]), evaluations.length > 0 ? PASSAGE_TOKENS : 0),
    longestWatched: longestOf(probing.flatMap((detection) => detection.units)),
    largestBatch: largest(longOutputs.map((trials) => sum(trials.map((trial) => sequenceLength(trial))))),
  };
}
