import {
  type Agreement,
  type Analysis,
  formatHead,
  type Head,
  type HeadMatrix,
  type ModelShape,
  type RankingAnalysis,
  type StoredResults,
} from '@locos/core';
import { ascending, foldIntoGroups, kvGroupOf, largest, unique } from '@locos/core/internal';
import { compareRankings, jaccard, type Ranked, ranked, TOP_KS } from './agreement';
import { overlapAcrossDraws, resampleRanking } from './resample';

/** For how many of the best heads the share of other tokens is given. */
const SHARE_HEADS = 50;

interface Resampled extends Ranked {
  ks: number[];
  draws: number[][];
}

const matrixIndex = ({ layer, head }: Head, shape: ModelShape): number => layer * shape.heads + head;

function stability({ heads, ks, draws }: Resampled, shape: ModelShape): RankingAnalysis['stability'] {
  if (draws.length === 0) return [];
  const order = heads.map((head) => matrixIndex(head, shape));
  const kept = overlapAcrossDraws(
    draws,
    () => order,
    (shared, k) => shared / k,
  );
  return ks.map((k) => ({ k, kept: kept(k) }));
}

function coverage({ heads, ks }: Resampled, shape: ModelShape): RankingAnalysis['coverage'] {
  return ks.map((k) => {
    const groups = unique(heads.slice(0, k).map((head) => formatHead(kvGroupOf(head, shape)))).length;
    return { k, groups, coverage: groups / Math.min(k, shape.layers * shape.kvHeads) };
  });
}

/** Both terms are sums of magnitudes, so the share lies between 0 and 1. A head that takes nothing has none. */
function otherTokenShare(
  { heads }: Ranked,
  { 'answer-size': answer, 'other-size': other }: Record<string, HeadMatrix | undefined>,
  shape: ModelShape,
): RankingAnalysis['otherTokenShare'] {
  if (!answer || !other) return undefined;
  return heads.slice(0, SHARE_HEADS).flatMap((head) => {
    const index = matrixIndex(head, shape);
    const total = answer[index] + other[index];
    return total > 0 ? [{ head: formatHead(head), share: other[index] / total }] : [];
  });
}

function agreement(a: Resampled, b: Resampled, shape: ModelShape): Agreement {
  const plain = compareRankings(a, b, shape.layers * shape.heads);
  if (a.draws.length === 0 || b.draws.length === 0) return plain;
  const resampled = overlapAcrossDraws(a.draws, (draw) => b.draws[draw], jaccard);
  return { ...plain, overlaps: plain.overlaps.map((overlap) => ({ ...overlap, resampled: resampled(overlap.k) })) };
}

/** What the head scores show without any ablation. */
export function analyseRankings(stored: StoredResults): Pick<Analysis, 'rankings' | 'agreement'> {
  const { shape } = stored.run;
  const rankings = Object.entries(stored.scores).map(([name, scores]): Resampled => {
    const ablated = stored.rows.filter(({ heads }) => heads === name).map(({ k }) => k);
    const ks = ascending([...TOP_KS, ...ablated]).filter((k) => k > 0 && k <= scores.length);
    const trials = stored.trialScores[name];
    return { ...ranked(name, scores), ks, draws: trials ? resampleRanking(name, trials, largest(ks)) : [] };
  });
  const analyseOne = (ranking: Resampled): RankingAnalysis => ({
    stability: stability(ranking, shape),
    groups: foldIntoGroups(stored.scores[ranking.name], shape),
    coverage: coverage(ranking, shape),
    otherTokenShare: otherTokenShare(ranking, stored.terms[ranking.name] ?? {}, shape),
  });
  return {
    rankings: Object.fromEntries(rankings.map((ranking) => [ranking.name, analyseOne(ranking)])),
    agreement: rankings.flatMap((a, index) => rankings.slice(index + 1).map((b) => agreement(a, b, shape))),
  };
}
