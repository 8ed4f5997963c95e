import { looksAmong } from '@locos/analysis';
import { type HeadGrid, runsOf, type StableTop, shuffled, UserError } from '@locos/core';
import { groupIntoUnits } from '../work/units';
import type { PlannedStage } from './study-plan';
import type { TrialSet } from './trial-set';

const DEFAULTS = { k: 20, share: 0.9, confidence: 0.95 };

export interface StablePlan {
  goal: StableTop;
  /** The draw that each trial is in. */
  draws: number[];
  /** How many draws and units are done at each look. The last is the whole detection. */
  looks: { draws: number; units: number }[];
}

function goalOf(given: Partial<StableTop>, { layers, heads }: HeadGrid): StableTop {
  const total = layers * heads;
  const { k = Math.min(DEFAULTS.k, total >> 1), share = DEFAULTS.share, confidence = DEFAULTS.confidence } = given;
  if (!(Number.isInteger(k) && k >= 1 && k < total))
    throw new UserError(`The model has ${total} heads. Give --until-stable a number from 1 to ${total - 1}.`);
  if (!(share > 0 && share <= 1)) throw new UserError('Give --stable-share a number above 0 and at most 1.');
  if (!(confidence > 0 && confidence < 1)) throw new UserError('Give --stable-confidence a number between 0 and 1.');
  return { k, share, confidence };
}

/**
 * Puts the trials in a random order, since a file may be sorted. Those that share a needle's place share most of their
 * work, so they are drawn together.
 */
export function planUntilStable(
  set: TrialSet,
  given: Partial<StableTop>,
  grid: HeadGrid,
): PlannedStage & { stable: StablePlan } {
  const draws = shuffled(
    runsOf(set.trials, ([first], { item, needleAt }) => first.item === item && first.needleAt === needleAt),
    set.seed,
    'until-stable',
  );
  const units: PlannedStage['units'] = [];
  const looks = [...looksAmong(draws.length), draws.length].map((end, look, ends) => {
    for (const unit of groupIntoUnits(draws.slice(ends[look - 1] ?? 0, end).flat())) units.push(unit);
    return { draws: end, units: units.length };
  });
  return {
    set: { ...set, trials: draws.flat() },
    units,
    stable: { goal: goalOf(given, grid), draws: draws.flatMap((trials, draw) => trials.map(() => draw)), looks },
  };
}
