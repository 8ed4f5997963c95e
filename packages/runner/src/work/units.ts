import {
  chunksBySize,
  commonPrefixLength,
  compareTokens,
  groupBy,
  hashOf,
  largest,
  sum,
  type Trial,
} from '@locos/core';
import type { PlannedTrial } from '@locos/haystack';

/** Enough tokens to keep the matrix products busy, and few enough that an interruption loses little. */
const UNIT_TOKENS = 1536;
/** Finished prompts that agree this far past their opening are checked for a long shared prefix. */
const FAMILY_TOKENS = 32;
const LONG_PREFIX = 256;

/** Trials that are always run together, so that their numbers do not depend on what else a command runs. */
export interface Unit {
  trials: PlannedTrial[];
  stem: readonly number[];
  /** Names everything about the trials that affects a result. */
  digest: string;
  /** About how many tokens it computes. A stem counts in the first unit that has it. */
  tokens: number;
}

/** Trials that share more than their stem, and so stay in one unit. */
interface Bundle {
  trials: PlannedTrial[];
  stem: readonly number[];
  tokens: number;
}

function gridBundles(trials: PlannedTrial[]): Bundle[] {
  return groupBy(trials, ({ item }) => item)
    .flatMap((ofItem) => groupBy(ofItem, ({ needleAt }) => needleAt))
    .map((group) => ({
      trials: group,
      stem: group[0].stem,
      tokens: largest(group.map(({ length }) => length)) - (group[0].needleAt ?? 0),
    }));
}

/** Nobody has said what finished prompts share, so the longest prefix of any two in a family becomes its stem. */
function finishedBundles(trials: PlannedTrial[]): Bundle[] {
  const tokensOf = (trial: PlannedTrial): readonly number[] => trial.build().tokens;
  return groupBy(trials, (trial) =>
    tokensOf(trial)
      .slice(0, trial.stem.length + FAMILY_TOKENS)
      .join(),
  ).flatMap((family) => {
    const sorted = family.toSorted((a, b) => compareTokens(tokensOf(a), tokensOf(b)));
    const shared = sorted.map((trial, index) =>
      index === 0 ? 0 : commonPrefixLength(tokensOf(trial), tokensOf(sorted[index - 1])),
    );
    const longest = largest(shared);
    const stem = longest < LONG_PREFIX ? family[0].stem : tokensOf(sorted[shared.indexOf(longest)]).slice(0, longest);
    return sorted.map((trial, index) => ({
      trials: [trial],
      stem,
      tokens: 1 + trial.length - Math.max(shared[index], commonPrefixLength(tokensOf(trial), stem)),
    }));
  });
}

function describe({ id, tokens, spans, gold, item }: Trial): unknown[] {
  return [id, Uint32Array.from(tokens), spans, gold, item.answers, item.rivals, item.decoding];
}

/** Units with the same stem come one after another, so that the model computes it once. */
export function groupIntoUnits(trials: PlannedTrial[]): Unit[] {
  const bundles = trials[0].cell ? gridBundles(trials) : finishedBundles(trials);
  return groupBy(bundles, ({ stem }) => stem).flatMap((sameStem) => {
    const { stem } = sameStem[0];
    const stemDigest = hashOf(stem);
    const stemTokens = Math.min(
      stem.length,
      largest(sameStem.map(({ trials: [first] }) => first.needleAt ?? Infinity)),
    );
    return chunksBySize(sameStem, UNIT_TOKENS, ({ tokens }) => tokens).map((chunk, index) => {
      const members = chunk.flatMap((bundle) => bundle.trials);
      const digest = hashOf(
        stemDigest,
        members.map(({ build }) => describe(build())),
      );
      const tokens = sum(chunk.map((bundle) => bundle.tokens)) + (index === 0 ? stemTokens : 0);
      return { trials: members, stem, digest, tokens };
    });
  });
}
