import { badSetting, groupBy, shuffled } from '@locos/core';
import { uniqueBy } from '@locos/core/internal';
import { interleave } from '@locos/haystack/internal';
import type { Needle } from './needle-set';

/**
 * The data do not say which needles answer which questions, so this errs towards yes. Two tests of one entry may lie in
 * one country though only one names it, and common sense carries over: a vegan cannot drink milk either.
 */
function mayAnswer(decoy: Needle, needle: Needle): boolean {
  return (
    decoy.entry === needle.entry ||
    (decoy.commonSense && needle.commonSense) ||
    decoy.topics.some((topic) => needle.topics.includes(topic))
  );
}

/** Needles that state other facts, one each. Entries take turns, so that the needle is not the one of its kind. */
export function chooseDecoys(needle: Needle, pool: Needle[], count: number, ...seed: unknown[]): Needle[] {
  const safe = shuffled(
    pool.filter((other) => !mayAnswer(other, needle)),
    seed,
    needle.id,
  );
  const facts = uniqueBy(safe, ({ link }) => link);
  if (facts.length >= count) return interleave(groupBy(facts, ({ entry }) => entry)).slice(0, count);
  throw badSetting(
    'set',
    `Only ${facts.length} needles on the side of ${needle.id} are sure not to answer its question. Lower nolima.rivals, or add entries to the set.`,
  );
}
