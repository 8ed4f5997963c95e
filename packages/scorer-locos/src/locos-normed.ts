import {
  contributionTap,
  defineScorer,
  type Head,
  type Model,
  meanOverSteps,
  NEEDLE_TERMS,
  needleAndTotal,
  needleTerms,
  positionsOf,
  type Scorer,
  userError,
} from '@locos/core';

function gainsOf({ normGains, name }: Model): NonNullable<Model['normGains']> {
  if (normGains) return normGains;
  throw userError(
    'unsupported',
    `The adapter of ${name} does not give the gains of its norms. Leave out locos-normed.`,
    'adapter',
  );
}

function throughNorms(
  { afterAttention, final, centred }: NonNullable<Model['normGains']>,
  unembedding: Float32Array,
  layer: number,
): Float32Array {
  const offset = centred
    ? unembedding.reduce((total, value, column) => total + value * final[column], 0) / final.length
    : 0;
  return unembedding.map((value, column) => (value * final[column] - offset) * (afterAttention[layer]?.[column] ?? 1));
}

/** With the norms' scales held at their real values, the `total`s of all heads, the MLPs and the embedding make the logit. */
export function locosNormed(): Scorer {
  return defineScorer({
    name: 'locos-normed',
    description: 'LOCOS through the norms between a head and the logits, so that a score is a part of the real logit',
    terms: [...NEEDLE_TERMS, 'total'],
    observe: {
      sites: ['contribution', 'normScale'],
      taps(context) {
        const gains = gainsOf(context.model);
        return [
          contributionTap(context, needleAndTotal(context.trial), (unembedding, layer) =>
            throughNorms(gains, unembedding, layer),
          ),
          { site: 'normScale', positions: positionsOf(context.answerSteps) },
        ];
      },
      reduce([contributions, scales], context) {
        const last = { layer: scales.shape.layers - 1, head: 0 };
        const value = (step: number, head: Head, index?: number): number =>
          contributions.value(step, head, index) *
          scales.value(step, { ...head, head: 0 }, 0) *
          scales.value(step, last, 1);
        const scaled = { shape: contributions.shape, value };
        return { ...needleTerms(scaled, context), total: meanOverSteps(scaled, 1) };
      },
    },
  });
}
