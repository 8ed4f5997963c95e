// Each KV group has a score, and a gate between its streaming output (0) and its full one (1) that follows from it.

import { sum } from '@locos/core';
import { largest, smallest } from '@locos/core/internal';

const TEMPERATURE = 0.5;
const HALVINGS = 50;
/** This far from the scores, a threshold opens or shuts every gate. */
const REACH = 40 * TEMPERATURE;
const ADAM = { rate: 0.1, first: 0.9, second: 0.999, epsilon: 1e-8 };

/** sigmoid((score - t) / T), with the threshold t at which the gates add up to `open`. */
export function gatesOf(scores: readonly number[], open: number): number[] {
  const at = (threshold: number): number[] =>
    scores.map((score) => 1 / (1 + Math.exp((threshold - score) / TEMPERATURE)));
  let [low, high] = [smallest(scores) - REACH, largest(scores) + REACH];
  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle = (low + high) / 2;
    if (sum(at(middle)) > open) low = middle;
    else high = middle;
  }
  return at(low);
}

/** The gradient at the scores, from that at the gates. Raising one score also raises the threshold for all. */
export function throughThreshold(gates: readonly number[], atGates: readonly number[]): number[] {
  const slopes = gates.map((gate) => (gate * (1 - gate)) / TEMPERATURE);
  const common = sum(slopes.map((slope, group) => slope * atGates[group])) / (sum(slopes) || 1);
  return slopes.map((slope, group) => slope * (atGates[group] - common));
}

/** One step of Adam, uphill. `state` holds the scores and then their two moments, and `step` counts from 1. */
export function ascend(state: Float32Array, gradient: readonly number[], step: number): void {
  const { rate, first, second, epsilon } = ADAM;
  const [scores, means, squares] = [0, 1, 2].map((part) => state.subarray(part * gradient.length));
  for (const [group, slope] of gradient.entries()) {
    means[group] = first * means[group] + (1 - first) * slope;
    squares[group] = second * squares[group] + (1 - second) * slope ** 2;
    const spread = Math.sqrt(squares[group] / (1 - second ** step));
    scores[group] += (rate * means[group]) / (1 - first ** step) / (spread + epsilon);
  }
}
