import type { Prediction, Target } from '@locos/core';

export function predictionsOf(target: Target): readonly Prediction[] {
  return target.kind === 'logProb' ? target.steps : [target];
}

/** Subtracts the softmax of `logits`, taken without the one at `except`, from `slopes`. */
function subtractSoftmax(slopes: Float32Array, logits: Float32Array, except?: number): void {
  const rest = except === undefined ? logits : logits.with(except, -Infinity);
  const top = rest.reduce((a, b) => Math.max(a, b));
  const weights = rest.map((logit) => Math.exp(logit - top));
  const total = weights.reduce((a, b) => a + b);
  for (let token = 0; token < slopes.length; token++) slopes[token] -= weights[token] / total;
}

/** The target's gradient at the logits of one position. */
export function slopesOf(target: Target, position: number, logits: Float32Array): Float32Array {
  const slopes = new Float32Array(logits.length);
  for (const { token } of predictionsOf(target).filter((prediction) => prediction.position === position)) {
    slopes[token] += 1;
    if (target.kind === 'logitDifference') slopes[target.other] -= 1;
    else subtractSoftmax(slopes, logits, target.kind === 'logOdds' ? token : undefined);
  }
  return slopes;
}
