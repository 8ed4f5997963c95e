import { type DetectionRecord, type HeadScore, hashOf, type TrialRecord } from '@locos/core';
import { experimentsOf, rankingName } from '@locos/core/internal';
import { formatHeadFile } from '@locos/heads/internal';
import { describeNeedles } from '../manifest/held-out';
import { headsPath } from '../manifest/layout';
import { type Detected, estimateScores } from './detection-files';
import { type ResultReader, unlessDamaged } from './read-results';

export interface AddedDetections extends Detected {
  /** The `data` settings of detections whose clusters have been edited. */
  reclustered: unknown[];
}

const outcomesOf = ({ data, settings }: DetectionRecord, trials: TrialRecord[]): string =>
  hashOf(
    data,
    settings,
    trials.map(({ id, passed }) => [id, passed]),
  );

/** Adds to a command's detections the folder's other scorers, where they are about the same trials. */
export async function addDetections(fresh: Detected, old?: ResultReader): Promise<AddedDetections> {
  const records = new Map(fresh.records);
  const files = new Map(fresh.files);
  const scores: Record<string, HeadScore[]> = { ...fresh.scores };
  const reclustered: unknown[] = [];
  for (const { name, detection } of old ? experimentsOf(old.run) : []) {
    const trials = old && detection && (await unlessDamaged(old.trials(detection, name)));
    if (!old || !detection || !trials) continue;
    const [record = detection, now = trials] = [fresh.records.get(name), fresh.trials.get(name)];
    if (outcomesOf(record, now) !== outcomesOf(detection, trials)) continue;
    const isReclustered = now.some(({ cluster }, place) => cluster !== trials[place].cluster);
    if (isReclustered) reclustered.push(record.settings.data);

    const scorers: DetectionRecord['scorers'] = {};
    for (const [scorer, about] of Object.entries(detection.scorers)) {
      const ranking = rankingName(scorer, name);
      if (Object.hasOwn(fresh.scores, ranking)) {
        scorers[scorer] = record.scorers[scorer];
        continue;
      }
      const stored = await unlessDamaged(old.ranking(ranking, now, about.terms));
      if (!stored) continue;
      scorers[scorer] = about;
      scores[ranking] = stored.scores;
      if (!isReclustered) continue;
      const { matrices, trials: scored } = stored.trialScores;
      const meta = { ...stored.meta, ...describeNeedles(scored) };
      files.set(headsPath(ranking), formatHeadFile({ meta, scores: estimateScores(old.run.shape, matrices, scored) }));
    }
    const all = { ...scorers, ...fresh.records.get(name)?.scorers };
    if (Object.keys(all).length > 0 || Object.keys(detection.scorers).length === 0)
      records.set(name, { ...record, scorers: all });
  }
  return { records, trials: fresh.trials, scores, files, reclustered };
}
