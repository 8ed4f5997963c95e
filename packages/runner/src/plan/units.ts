import { groupBy, hashOf, type Item, sum, type Trial } from '@locos/core';
import { chunksBySize, commonPrefixLength, compareTokens, largest, runsOf } from '@locos/core/internal';
import type { PlannedTrial } from '@locos/haystack';

/** Enough tokens to keep the matrix products busy, and few enough that an interruption loses little. */
const UNIT_TOKENS = 1536;
/** Finished prompts that agree this far past their opening are checked for a long shared prefix. */
const FAMILY_TOKENS = 32;
const LONG_PREFIX = 256;
const LONG_OUTPUT_BATCH = 16;

/** Trials that are always run together, so that their numbers do not depend on what else a command runs. */
export interface Unit {
  trials: PlannedTrial[];
  prefix: readonly number[];
  /** Names everything about the trials that affects a result. */
  digest: string;
  /** About how many tokens it computes past its prefix, and how many of the prefix it needs. */
  tokens: number;
  prefixTokens: number;
}

/** Trials that share more than their prefix, and so stay in one unit. */
interface TrialGroup {
  trials: PlannedTrial[];
  prefix: readonly number[];
  tokens: number;
}

/** An output that only the end of the turn stops is expected to be long. */
export function openOutput({ decoding }: Item): number {
  return decoding.stop === 'turn' ? decoding.maxTokens : 0;
}

/** Runs of trials with a needle in one place. Only neighbours join, so more trials leave all but the last as it was. */
export function byNeedlePlace(trials: PlannedTrial[]): PlannedTrial[][] {
  return runsOf(trials, ([first], { item, needleAt }) => first.item === item && first.needleAt === needleAt);
}

function gridGroups(trials: PlannedTrial[]): TrialGroup[] {
  return byNeedlePlace(trials).map((run) => ({
    trials: run,
    prefix: run[0].prefix,
    tokens: largest(run.map(({ length }) => length)) - (run[0].needleAt ?? 0),
  }));
}

/** Nobody has said what finished prompts share, so a family's cached prefix is the longest that any two of it have in common. */
function finishedGroups(trials: PlannedTrial[]): TrialGroup[] {
  const tokensOf = (trial: PlannedTrial): readonly number[] => trial.build().tokens;
  return groupBy(trials, (trial) =>
    tokensOf(trial)
      .slice(0, trial.prefix.length + FAMILY_TOKENS)
      .join(),
  ).flatMap((family) => {
    const sorted = family.toSorted((a, b) => compareTokens(tokensOf(a), tokensOf(b)));
    const shared = sorted.map((trial, index) =>
      index === 0 ? 0 : commonPrefixLength(tokensOf(trial), tokensOf(sorted[index - 1])),
    );
    const longest = largest(shared);
    const prefix =
      longest < LONG_PREFIX ? family[0].prefix : tokensOf(sorted[shared.indexOf(longest)]).slice(0, longest);
    return sorted.map((trial, index) => ({
      trials: [trial],
      prefix,
      tokens:
        1 +
        openOutput(trial.item) +
        trial.length -
        Math.max(shared[index], commonPrefixLength(tokensOf(trial), prefix)),
    }));
  });
}

function describe({ id, tokens, spans, gold, item }: Trial): unknown[] {
  return [id, Uint32Array.from(tokens), spans, gold, item.answers, item.rivals, item.substitutes, item.decoding];
}

/** A long output reads all the weights for each token, which only a batch of them repays. */
function sizeOf({ trials: [{ item, cell }], tokens }: TrialGroup): number {
  const batch = cell ? 1 : Math.min(LONG_OUTPUT_BATCH, Math.ceil(openOutput(item) / 64) ** 2 || 1);
  return Math.min(tokens, UNIT_TOKENS / batch);
}

/** Units with the same prefix come one after another, so that a model that keeps it computes it once. */
export function groupIntoUnits(trials: PlannedTrial[]): Unit[] {
  const groups = trials[0].cell ? gridGroups(trials) : finishedGroups(trials);
  return groupBy(groups, ({ prefix }) => prefix).flatMap((samePrefix) => {
    const { prefix } = samePrefix[0];
    const prefixDigest = hashOf(prefix);
    return chunksBySize(samePrefix, UNIT_TOKENS, sizeOf).map((chunk) => {
      const members = chunk.flatMap((group) => group.trials);
      const digest = hashOf(
        prefixDigest,
        members.map(({ build }) => describe(build())),
      );
      const prefixTokens = largest(members.map(({ needleAt }) => needleAt ?? prefix.length));
      return { trials: members, prefix, digest, tokens: sum(chunk.map(({ tokens }) => tokens)), prefixTokens };
    });
  });
}
