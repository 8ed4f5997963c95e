import { join } from 'node:path';
import { streaming } from '@locos/ablation';
import type { CacheSaving, StudyResults } from '@locos/core';
import { cacheSavings, largestSaving } from '@locos/core/internal';
import { openModel, runStudy } from '@locos/runner';
import { checkStudyFolder, outputFolder } from '@locos/runner/internal';
import { PATTERN_FOLDER, writePattern } from './pattern';
import { planCompression } from './plan';
import { writeRankings } from './rankings';
import { type CompressSettings, DEFAULTS } from './settings';

export interface Compression {
  results: StudyResults;
  /** One for each ranking and random draw at each k. */
  savings: CacheSaving[];
  tolerance: number;
  /** The largest saving whose loss is within the tolerance, and the folder of its pattern. */
  best?: CacheSaving;
  pattern?: string;
}

/** Learns which KV groups need their whole cache and tests that on held-out prompts, resuming whatever `settings.out` holds. */
export async function compress(settings: CompressSettings): Promise<Compression> {
  const { scorers = [], files = [], foreignHeads, controlSeeds = DEFAULTS.controlSeeds } = settings;
  await checkStudyFolder(settings);
  await outputFolder(settings).checkAll([], [PATTERN_FOLDER]);
  const handle = await openModel(settings);
  const plan = await planCompression(settings, handle);
  const own = await writeRankings(handle, plan, settings);

  const { prompts, ks, limit, evalLimit, tolerance } = plan;
  const ablation = {
    engine: streaming(),
    keep: true,
    files: [...own, ...files],
    foreignHeads,
    ks,
    controls: ['random'] as const,
    controlSeeds,
  };
  const results = await runStudy({
    ...settings,
    ...prompts,
    detection: scorers.length > 0 ? { scorers, limit, answers: 'forced' } : undefined,
    evaluation: { limit: evalLimit, side: 'evaluation', withoutNeedle: false, ablation },
  });
  const savings = cacheSavings(results);
  // The folder may also hold the rows of earlier gates, whose order is gone. This command's rankings come first.
  const count = ablation.files.length + scorers.filter(({ name }) => name in results.scores).length;
  const current = results.run.evaluation?.rankings?.slice(0, count).map(({ name }) => name);
  const best = largestSaving(
    savings.filter(({ ranking }) => current?.includes(ranking)),
    tolerance,
  );
  await writePattern(results, best, plan.streaming, settings);
  return { results, savings, tolerance, best, pattern: best && join(settings.out, PATTERN_FOLDER) };
}
