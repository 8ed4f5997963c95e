// The names under which a study's work is stored. Merging reads them with no model or plugin at hand.

import { formatHead, type Head, hashOf } from '@locos/core';
import type { ScorerManifest, SweepManifest } from '../manifest/manifest';
import { PASSAGE_DIGEST } from '../manifest/passage';
import type { UnitKey } from './unit-store';

export const CALIBRATION_SCOPE = 'calibrate';
export const FILLER_SCOPE = 'filler';
export const UNABLATED_KEY = 'none';
export const NO_NEEDLE_KEY = 'no-needle';

export const scorerKey = (scorer: ScorerManifest): string => hashOf(scorer);

/** By the set of heads, so that a set which two rankings agree on is run once. */
export const ablationKey = ({ scope }: SweepManifest, heads: Head[]): string =>
  hashOf(scope, heads.map(formatHead).sort());

export const fillerLossKey = (condition: string): UnitKey => [FILLER_SCOPE, PASSAGE_DIGEST, condition];
