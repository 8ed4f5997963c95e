import type { AblationEngine, Scorer } from '@locos/core';
import type { StudySettings } from './settings';

/** Sized to take minutes on two cores with the default model and `starter`. A user's own file is still used whole. */
export function quickPreset(
  { benchmark }: Pick<StudySettings, 'benchmark'>,
  scorers: Scorer[],
  engine: AblationEngine,
): Required<Pick<StudySettings, 'detection' | 'evaluation'>> {
  const limit = (trials: number): number | undefined => (benchmark.usedWhole ? undefined : trials);
  return {
    detection: { scorers, limit: limit(60) },
    evaluation: { limit: limit(32), ablation: { engine, brief: true, controlSeeds: 2 } },
  };
}
