import { looksAmong } from '@locos/analysis';
import { badSetting, type HeadGrid, type StableTop, shuffled } from '@locos/core';
import { OPTIONS } from '../options';
import type { Prompts, StablePlan } from './plan';
import type { TrialSet } from './trial-set';
import { byNeedlePlace, groupIntoUnits } from './units';

function goalOf(given: Partial<StableTop>, { layers, heads }: HeadGrid): StableTop {
  const total = layers * heads;
  const { k = Math.min(OPTIONS.untilStable.default, total >> 1) } = given;
  const { share = OPTIONS.stableShare.default, confidence = OPTIONS.stableConfidence.default } = given;
  if (!(Number.isInteger(k) && k >= 1 && k < total))
    throw badSetting(
      'untilStable',
      `The model has ${total} heads. Give \`untilStable\` a number from 1 to ${total - 1}.`,
    );
  if (!(share > 0 && share <= 1)) throw badSetting('stableShare', 'Give `stableShare` a number above 0 and at most 1.');
  if (!(confidence > 0 && confidence < 1))
    throw badSetting('stableConfidence', 'Give `stableConfidence` a number between 0 and 1.');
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
): Prompts & { stable: StablePlan } {
  const draws = shuffled(byNeedlePlace(set.trials), set.seed, 'until-stable');
  const units: Prompts['units'] = [];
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
