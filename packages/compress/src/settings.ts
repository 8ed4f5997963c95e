import type { Benchmark, Scorer } from '@locos/core';
import type { AblationSettings, StudySettings } from '@locos/runner';

export const DEFAULTS = { length: 1000, limit: 20, evalLimit: 60, steps: 200, tolerance: 5, controlSeeds: 2 };

export interface CompressSettings
  extends Omit<
      StudySettings,
      'benchmark' | 'detection' | 'evaluation' | 'experiments' | 'completeOptions' | 'shrinkToFit'
    >,
    Pick<AblationSettings, 'files' | 'foreignHeads' | 'ks' | 'controlSeeds'> {
  /** By default `starterAndRuler()`, at 1,000 tokens. */
  benchmark?: Benchmark;
  /** The prompts that the gates are learned on (20). */
  limit?: number;
  /** The held-out prompts (60). */
  evalLimit?: number;
  /** Of learning (200). Each is one backward pass. */
  steps?: number;
  /** The most accuracy that may be lost, in points (5). */
  tolerance?: number;
  /** Their rankings are found on the same prompts as the gates, and tested beside them. */
  scorers?: Scorer[];
}
