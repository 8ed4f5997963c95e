import type { Trial } from './contracts/benchmark';
import { type Step, visibleKeys } from './contracts/model';
import type { ScoringContext } from './contracts/scorer';
import { type ContributionTap, type KeyReduction, meanOverSteps, type Reading } from './contracts/tap';
import type { Head, HeadMatrix } from './heads';
import { range } from './support/collections';
import { countWithin } from './support/span';

/** The terms of `needleTerms` beside its score. */
export const NEEDLE_TERMS = ['needle', 'off-needle'];

/** What each key writes at the answer steps. The direction is the token's raw output embedding, unless `turn` changes it. */
export function contributionTap(
  { answerSteps, model }: { answerSteps: readonly Pick<Step, 'position' | 'token'>[]; model: ScoringContext['model'] },
  keys: KeyReduction,
  turn: (unembedding: Float32Array, layer: number, token: number) => Float32Array = (unembedding) => unembedding,
): ContributionTap {
  const directions = answerSteps.map(({ token }) => {
    const unembedding = model.unembed(token);
    return range(0, model.shape.layers).map((layer) => turn(unembedding, layer, token));
  });
  return { site: 'contribution', positions: answerSteps.map(({ position }) => position), directions, keys };
}

/** The two sums that `needleContrast` reads: over the needle, and over every key. */
export function needleAndTotal(trial: Trial): KeyReduction & { kind: 'sum' } {
  return { kind: 'sum', groups: [trial.spans.evidence, [[0, Infinity]]] };
}

/**
 * The needle's sum, that of as many average keys elsewhere, and their difference, averaged over the answer steps.
 * Only keys inside a layer's window count, on either side.
 */
export function needleTerms(
  reading: Pick<Reading, 'shape' | 'value'>,
  { trial, answerSteps, model }: ScoringContext,
): Record<'score' | 'needle' | 'off-needle', HeadMatrix> {
  const needle = meanOverSteps(reading);
  const shares = range(0, model.shape.layers).map((layer) =>
    answerSteps.map(({ position }) => {
      const visible = visibleKeys(model.shape, layer, position);
      const inside = countWithin(trial.spans.evidence, visible);
      const outside = visible[1] - visible[0] - inside;
      return outside && inside / outside;
    }),
  );
  const offNeedle = (step: number, head: Head): number =>
    shares[head.layer][step] * (reading.value(step, head, 1) - reading.value(step, head, 0));
  const elsewhere = meanOverSteps({ shape: reading.shape, value: offNeedle });
  return { score: needle.map((value, index) => value - elsewhere[index]), needle, 'off-needle': elsewhere };
}

export function needleContrast(reading: Reading, context: ScoringContext): HeadMatrix {
  return needleTerms(reading, context).score;
}
