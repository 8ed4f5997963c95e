import { type ContributionTap, type KeyReduction, positionsOf, range, type ScoringContext } from '@locos/core';

export const NEEDLE_TERMS = ['needle', 'off-needle'];

/** What each key writes at the answer steps. The direction is the token's raw output embedding, unless `turn` changes it. */
export function contributionTap(
  { answerSteps, model }: ScoringContext,
  keys: KeyReduction,
  turn: (unembedding: Float32Array, layer: number, token: number) => Float32Array = (unembedding) => unembedding,
): ContributionTap {
  const directions = answerSteps.map(({ token }) => {
    const unembedding = model.unembed(token);
    return range(0, model.shape.layers).map((layer) => turn(unembedding, layer, token));
  });
  return { site: 'contribution', positions: positionsOf(answerSteps), directions, keys };
}
