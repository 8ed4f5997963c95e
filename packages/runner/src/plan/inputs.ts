import { existsSync, realpathSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { badSetting } from '@locos/core';
import { rankingName } from '@locos/core/internal';
import { ABLATION_PATH, GENERATIONS_PATH, headsPath, trialsPath } from '../manifest/layout';
import type { StudySettings } from '../settings';
import { listExperiments } from '../settings';

/** The files of the output folder that a study reads, by their paths in it. One that it would also write is refused. */
export function inputsInFolder(study: StudySettings): string[] {
  const experiments = listExperiments(study);
  const written = experiments.flatMap(({ name, detection, evaluation }) => [
    ...(detection ? [trialsPath(name), ...detection.scorers.map((one) => headsPath(rankingName(one.name, name)))] : []),
    ...(evaluation ? [ABLATION_PATH, GENERATIONS_PATH] : []),
  ]);
  return experiments
    .flatMap(({ data, evaluation: { ablation } = {} }) => [data, ablation?.calibration?.data, ablation?.files].flat())
    .flatMap((path) => {
      if (path === undefined || !existsSync(path) || !existsSync(study.out)) return [];
      const inside = relative(realpathSync(study.out), realpathSync(path)).split(sep).join('/');
      if (!written.includes(inside)) return inside.startsWith('../') ? [] : inside;
      throw badSetting(
        'out',
        `This study reads ${path}, and would write over it. Copy it elsewhere, and name the copy.`,
      );
    });
}
