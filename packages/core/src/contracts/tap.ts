import { type Head, type HeadGrid, type HeadMatrix, mapHeads } from '../heads';
import type { Span } from '../support/span';

/**
 * `q`: a head's query as it leaves the projection, before its norm and RoPE. `z`: a head's output, before the output
 * projection. The others are read as one head a layer. `resid`: the residual stream after the layer. `mlpOut`: what its
 * MLP adds to the stream. `normScale`: two factors, what the norm of the layer's attention output multiplies by before
 * its gain (1 where there is none), and what the final norm would multiply `resid` by.
 */
export const ACTIVATION_SITES = ['q', 'z', 'resid', 'mlpOut', 'normScale'] as const;
export type ActivationSite = (typeof ACTIVATION_SITES)[number];

export interface ActivationTap {
  site: ActivationSite;
  positions: readonly number[];
  /** Return one step, the mean over the positions. */
  mean?: boolean;
}

/** What comes back of a row of keys: every key, one sum for each list of spans, or the largest few. */
export type KeyReduction = { kind: 'whole' } | { kind: 'sum'; groups: Span[][] } | { kind: 'top'; count: number };

/** Attention weights from the queries at `positions`. */
export interface PatternTap {
  site: 'pattern';
  positions: readonly number[];
  keys: KeyReduction;
}

/** Attention weight times what the key's value writes, through the head, along a direction of the residual stream. */
export interface ContributionTap {
  site: 'contribution';
  positions: readonly number[];
  keys: KeyReduction;
  /** For each position, a direction for each layer. */
  directions: Float32Array[][];
}

export type Tap = ActivationTap | PatternTap | ContributionTap;

export interface ReadingShape extends HeadGrid {
  steps: number;
  width: number;
}

/** What a tap saw. A step is an index into the tap's `positions`. */
export interface Reading {
  shape: ReadingShape;
  /** Laid out as [step, layer, head, width]. */
  values: Float32Array;
  /** For a `top` reduction, the position of each value; -1 where fewer keys are visible than were asked for. */
  positions: Int32Array;
  offset(step: number, head: Head): number;
  value(step: number, head: Head, index?: number): number;
  position(step: number, head: Head, index?: number): number;
}

export function meanOverSteps({ shape, value }: Pick<Reading, 'shape' | 'value'>, index = 0): HeadMatrix {
  return mapHeads(shape, (head) => {
    let total = 0;
    for (let step = 0; step < shape.steps; step++) total += value(step, head, index);
    return total / shape.steps;
  });
}

function widthOf(tap: Tap, sizes: { headDim: number; hidden: number }): number {
  const { headDim, hidden } = sizes;
  if (!('keys' in tap)) return { q: headDim, z: headDim, resid: hidden, mlpOut: hidden, normScale: 2 }[tap.site];
  if (tap.keys.kind === 'whole') return tap.positions.reduce((width, position) => Math.max(width, position + 1), 0);
  return tap.keys.kind === 'sum' ? tap.keys.groups.length : tap.keys.count;
}

/** An empty reading of the right shape, for a model adapter to fill. */
export function createReading(tap: Tap, model: HeadGrid & { headDim: number; hidden: number }): Reading {
  const shape = {
    steps: 'mean' in tap && tap.mean ? 1 : tap.positions.length,
    layers: model.layers,
    heads: 'keys' in tap || tap.site === 'q' || tap.site === 'z' ? model.heads : 1,
    width: widthOf(tap, model),
  };
  const values = new Float32Array(shape.steps * shape.layers * shape.heads * shape.width);
  const positions = new Int32Array('keys' in tap && tap.keys.kind === 'top' ? values.length : 0).fill(-1);
  const offset = (step: number, { layer, head }: Head): number =>
    ((step * shape.layers + layer) * shape.heads + head) * shape.width;
  return {
    shape,
    values,
    positions,
    offset,
    value: (step, head, index = 0) => values[offset(step, head) + index],
    position: (step, head, index = 0) => positions[offset(step, head) + index],
  };
}

/** Writes one head's `row` of keys, indexed by position, into a reading. Only the `visible` keys count. */
export function reduceKeys(
  row: Float32Array,
  visible: Span,
  keys: KeyReduction,
  into: Pick<Reading, 'values' | 'positions'>,
  at: number,
): void {
  const [first, last] = visible;
  const { values, positions } = into;
  if (keys.kind === 'whole') {
    values.set(row.subarray(first, last), at + first);
  } else if (keys.kind === 'sum') {
    keys.groups.forEach((spans, group) => {
      let total = 0;
      for (const [start, end] of spans) {
        for (let key = Math.max(start, first), stop = Math.min(end, last); key < stop; key++) total += row[key];
      }
      values[at + group] = total;
    });
  } else {
    const worst = at + keys.count - 1;
    for (let key = first; key < last; key++) {
      if (positions[worst] >= 0 && row[key] <= values[worst]) continue;
      let slot = worst;
      for (; slot > at && (positions[slot - 1] < 0 || values[slot - 1] < row[key]); slot--) {
        values[slot] = values[slot - 1];
        positions[slot] = positions[slot - 1];
      }
      values[slot] = row[key];
      positions[slot] = key;
    }
  }
}
