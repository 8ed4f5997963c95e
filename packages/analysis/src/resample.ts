import { addUp, type Estimate, groupBy, range, shuffled, type TrialScores } from '@locos/core';
import { addInto, hashBits } from '@locos/core/internal';
import { membersOf, percentileInterval, sharedByDepth } from '@locos/metrics/internal';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

const DRAWS = 200;
/** More clusters are dealt into this many blocks, which are as independent, so that a draw's cost has a bound. */
const MOST_BLOCKS = 64;

/** Draws an integer from 0 up to, but not including, `bound`. */
type Picker = (bound: number) => number;

function seededPick(seed: unknown): Picker {
  // The generator's first outputs are close to its seed, so the seed is a hash.
  const generator = xoroshiro128plus(hashBits(32, seed) | 0);
  return (bound) => uniformInt(generator, 0, bound - 1);
}

/** Ties fall anew each time: in a fixed order, heads that all score zero would look stable. */
function bestOf(scores: Float64Array, depth: number, pick: Picker): number[] {
  const least = scores.toSorted()[scores.length - depth];
  const candidates: number[] = [];
  for (let index = 0; index < scores.length; index++) {
    if (scores[index] < least) continue;
    const at = pick(candidates.length + 1);
    candidates.push(candidates[at]);
    candidates[at] = index;
  }
  return candidates.sort((a, b) => scores[b] - scores[a]).slice(0, depth);
}

/**
 * The best `depth` heads, as indices into a `HeadMatrix`, in each bootstrap draw of the clusters; none for a single
 * cluster. Rankings from the same needles get the same draws, which pairs them.
 */
export function resampleRanking(name: string, { trials, matrices }: TrialScores, depth: number): number[][] {
  const clusters = membersOf(trials.map(({ cluster }) => cluster));
  if (clusters.length < 2) return [];
  const needles = clusters.map(([first]) => trials[first].cluster);
  const order = shuffled(clusters, 'blocks');
  const blocks = groupBy(range(0, order.length), (place) => place % MOST_BLOCKS).map((places) =>
    addUp(places.flatMap((place) => order[place].map((trial) => matrices[trial]))),
  );
  const [pickBlock, pickTie] = [seededPick(needles), seededPick(name)];
  const totals = new Float64Array(blocks[0].length);
  return range(0, DRAWS).map(() => {
    const counts = new Uint8Array(blocks.length);
    for (const _ of blocks) counts[pickBlock(blocks.length)]++;
    totals.fill(0);
    for (const [index, block] of blocks.entries()) if (counts[index] > 0) addInto(totals, block, counts[index]);
    return bestOf(totals, depth, pickTie);
  });
}

/** Summarises, for any k, a measure of how many heads the top k of each draw shares with that of its `partner`. */
export function overlapAcrossDraws(
  draws: readonly number[][],
  partner: (draw: number) => readonly number[],
  measure: (shared: number, k: number) => number,
): (k: number) => Estimate {
  const counts = draws.map((heads, draw) => sharedByDepth(heads, partner(draw)));
  return (k) => percentileInterval(counts.map((shared) => measure(shared[k - 1], k)));
}
