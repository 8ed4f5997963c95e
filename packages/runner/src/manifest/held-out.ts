import { hashOf, type Tokenizer } from '@locos/core';
import { unique } from '@locos/core/internal';
import type { PlannedTrial } from '@locos/haystack';
import type { TrialFacts } from './manifest';

/** Names a needle's words. Users can rename their clusters, and this still tells that two rows share a needle. */
export function needleDigest({ build }: PlannedTrial, tokenizer: Tokenizer): string | undefined {
  const { tokens, spans } = build();
  const text = spans.evidence.map((span) => tokenizer.decode(tokens.slice(...span))).join('');
  const words = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
  return words === '' ? undefined : hashOf(words).slice(0, 12);
}

/** What a head file says of the needles that its heads were found on, so that a later test can leave them out. */
export function describeNeedles(trials: Pick<TrialFacts, 'cluster' | 'needle'>[]): Record<string, string[]> {
  const needles = unique(trials.flatMap(({ needle }) => needle ?? []));
  return { clusters: unique(trials.map(({ cluster }) => cluster)), ...(needles.length > 0 && { needles }) };
}

/** Whether heads were found on other needles than those of `tested`; null if there is no telling what they were found on. */
export function isHeldOut(found: { clusters?: unknown; needles?: unknown }, tested: TrialFacts[]): boolean | null {
  if (!Array.isArray(found.clusters)) return null;
  const [clusters, needles] = [found.clusters, found.needles].map((list) => new Set<unknown>([list ?? []].flat()));
  return !tested.some(({ cluster, needle }) => clusters.has(cluster) || needles.has(needle));
}
